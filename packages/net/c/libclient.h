/*
 * The nine routines of a Bubble World computer. Each returns SUCCESS or FAILURE.
 *
 * A request blocks for one round of 42 cycles, refused or not. Once the match is over for your
 * computer they all fail at once, so loop on `while (ReadGameInfo(&info) == SUCCESS)`.
 * There is one connection, for one thread.
 */
#ifndef BW_LIBCLIENT_H
#define BW_LIBCLIENT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Takes a seat. Port n is TCP port 4242 + n. The seat's token, if any, is read from BW_TOKEN. */
WORD Connect(PCSTR szHost, WORD wPort);

/* Leaves the match. Your robots play on. */
WORD Disconnect(void);

/* Pays for an OBJ_ item and puts it in the factory's queue. */
WORD OrderItem(BYTE byObjectId);

/* Reads exactly wMaxData physical words into pwData, which is left alone on FAILURE. */
WORD ReadRobotMemory(BYTE byRobot, WORD wAddress, WORD *pwData, WORD wMaxData);

/* Writes exactly wMaxData physical words, then sets PC to wReset, unless that is KEEP_PC. */
WORD WriteRobotMemory(BYTE byRobot, WORD wAddress, WORD *pwData, WORD wMaxData, WORD wReset);

/* Has a part fitted when it is in stock and the robot is in your zone. */
WORD GiveToRobot(BYTE byRobot, BYTE byObjectId);

/* Has a part put back in stock when the robot is in your zone. */
WORD TakeFromRobot(BYTE byRobot, BYTE byObjectId);

/* Tells how your computer stands, and takes the oldest SOS out of its queue. */
WORD ReadGameInfo(GAMEINFO *pGI);

/* Reads a .o file of AsmR42 and relocates it to wAddress. It needs no server and no game time. */
WORD LoadObject(PCSTR szFile, WORD wAddress, CODE *pCode);

/* Not of 1998: keeps up to 200 characters of UTF-8 in the replay. It takes no game time. */
WORD WriteNote(PCSTR szText);

/* The same, about a place that is counted as IO_X and IO_Y are. Those words can be given as read. */
WORD WriteNoteAt(PCSTR szText, int x, int y);

/* Not of 1998: why the latest FAILURE happened. For a refusal it is the code, as "no-such-robot". */
PCSTR LastFailure(void);

#ifdef __cplusplus
}
#endif

#endif
