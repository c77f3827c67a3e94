/* The types and constants of Bubble World's client library. */
#ifndef BW_TYPES_H
#define BW_TYPES_H

#include <stdint.h>

typedef uint8_t BYTE;
typedef uint16_t WORD;
typedef uint32_t DWORD;
typedef WORD *PWORD;
typedef const char *PCSTR;

/* What ReadGameInfo fills in. */
typedef struct {
  DWORD dwDate;       /* the cycles done */
  WORD wHealth;       /* of your computer */
  WORD wEnergy;
  BYTE byItemBuilt;   /* what the factory is making, or OBJ_NONE */
  BYTE byLastRobotId; /* your newest robot, or NO_ROBOT */
  BYTE bySOS;         /* the robot whose call is the oldest, or NO_ROBOT */
} GAMEINFO;

/* What LoadObject fills in. */
typedef struct {
  WORD wLengh;  /* in words; spelt as it was in 1998 */
  WORD *pwCode; /* from malloc: free it when you have done with it */
} CODE;

/* What every routine returns. */
#define FAILURE 0
#define SUCCESS 1

#define NO_ROBOT 0xFF
/* The wReset that leaves a program where it is. */
#define KEEP_PC 0xFFFF

/* What a factory makes. */
#define OBJ_NONE 0
#define OBJ_BUILD 1
#define OBJ_HAMMER 2
#define OBJ_STUN 3
#define OBJ_LAUNCH 4
#define OBJ_MISSILE 5
#define OBJ_RAM 6
#define OBJ_ROBOT 7

/* What a robot's arm can touch. */
#define MAT_EMPTY 0
#define MAT_BUILD_BEAM 1
#define MAT_STUN_BEAM 2
#define MAT_BUILDING 3
#define MAT_CAMERA_RAY 4
#define MAT_ACID 5
#define MAT_MISSILE 6
#define MAT_METAL 7
#define MAT_ADAMANTITE 8
#define MAT_ROBOT 9
#define MAT_COMPUTER 10
#define MAT_ZONE 11

/* The addresses of a robot's I/O words: the names of ioram.i, after IO_. */
#define IO_PC 0xFE00
#define IO_SPEED 0xFE01
#define IO_ARM 0xFE02
#define IO_CAMERA 0xFE03
#define IO_TOOL 0xFE04
#define IO_ACTIVE 0xFE05
#define IO_ACTOUTIL 0xFE05
#define IO_TURNS 0xFE06
#define IO_SOS 0xFE07
#define IO_ALIVE 0xFE08
#define IO_VPLA 0xFE09
#define IO_RACE 0xFF00
#define IO_DISTANCE 0xFF01
#define IO_TOUCH 0xFF02
#define IO_TOUCH_RACE 0xFF03
#define IO_TOUCH_ID 0xFF04
#define IO_TOUCH_VPLA 0xFF05
#define IO_X 0xFF06
#define IO_Y 0xFF07
#define IO_MISSILES 0xFF08
#define IO_HEALTH 0xFF09
#define IO_TOOLS 0xFF0A

#endif
