/* Bubble World's client library for C99 and POSIX. It speaks version 1 of the protocol. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif
#define _DARWIN_C_SOURCE

#include "libclient.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

/* Systems that lack this flag have the option SO_NOSIGPIPE. */
#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0
#endif

#define BASE_PORT 4242
#define PROTOCOL_VERSION 1
#define WELCOME_SECONDS 30
#define MAX_TOKEN_BYTES 255
#define MAX_TEXT_BYTES 1000
#define MEMORY_WORDS 65536L
#define LENGTH_BYTES 4
#define MAX_FRAME_BYTES (2 * MEMORY_WORDS + 16)
#define GAME_INFO_BYTES 11
#define LOST "the connection to the server was lost"

#define OBJECT_VERSION 1
#define OBJECT_HEADER_BYTES 10
#define OBJECT_CHECKSUM_BYTES 4
#define MAX_OBJECT_BODY_BYTES (32L * 1024 * 1024)

enum { HELLO = 0x01, REQUEST, LEAVE, NOTE, WELCOME = 0x81, ANSWER, GOODBYE };
enum { ORDER_ITEM = 1, READ_MEMORY, WRITE_MEMORY, GIVE, TAKE, READ_GAME_INFO };

/* By status, from 1. */
static const char *const REASONS[] = {
    "malformed-request", "match-over",      "computer-dead",      "unknown-item",
    "not-enough-energy", "too-many-orders", "no-ids-left",        "no-such-robot",
    "out-of-range",      "not-a-part",      "too-many-transfers", "carrying-limit",
    "disconnected",      "not-in-zone"};
/* A status after the thirteenth comes second, behind one that every client knows. */
#define FIRST_STATUSES 13
#define STAND_IN_STATUS 9

static int server = -1;
/* From Connect to Disconnect, even when the server has gone in between. */
static int joined;
/* When Connect gives up, by nowMs; 0 outside it, as a round lasts as long as the others think. */
static double deadline;
static char failure[512];
/* Why there is no server. */
static char farewell[sizeof failure] = "not connected";
/* The frame being written, with its length in front, or the one just read, without. */
static BYTE frame[LENGTH_BYTES + MAX_FRAME_BYTES];
static size_t frameSize;

static WORD fail(const char *format, ...) {
  va_list values;
  va_start(values, format);
  vsnprintf(failure, sizeof failure, format, values);
  va_end(values);
  return FAILURE;
}

PCSTR LastFailure(void) { return failure; }

static WORD wordAt(const BYTE *bytes) { return (WORD)(bytes[0] | bytes[1] << 8); }

static DWORD dwordAt(const BYTE *bytes) { return wordAt(bytes) | (DWORD)wordAt(bytes + 2) << 16; }

/* ---- Waiting. A signal may interrupt any wait, so the limit is a date and not a duration. ---- */

static double nowMs(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* Says whether the socket became ready before the deadline. */
static int awaitSocket(int socketId, short event) {
  struct pollfd wanted = {0, 0, 0};
  double left;
  wanted.fd = socketId;
  wanted.events = event;
  while ((left = deadline - nowMs()) > 0) {
    int ready = poll(&wanted, 1, (int)left + 1);
    if (ready > 0) return 1;
    if (ready < 0 && errno != EINTR) break;
  }
  return 0;
}

/* ---- Frames ---- */

static void putByte(unsigned value) { frame[frameSize++] = (BYTE)value; }

static void putWord(unsigned value) {
  putByte(value);
  putByte(value >> 8);
}

static void putDword(DWORD value) {
  putWord(value & 0xFFFF);
  putWord(value >> 16);
}

static void putText(PCSTR text) {
  int i;
  for (i = 0; i < MAX_TEXT_BYTES && text[i]; i++) putByte((BYTE)text[i]);
}

static void startFrame(BYTE kind) {
  frameSize = LENGTH_BYTES;
  putByte(kind);
}

static WORD hangUp(PCSTR why) {
  if (server >= 0) close(server);
  server = -1;
  snprintf(farewell, sizeof farewell, "%s", why);
  return fail("%s", why);
}

/* An error is left for the next read to find, as a goodbye may be waiting to explain it. */
static void sendFrame(void) {
  size_t size = frameSize, done = 0;
  frameSize = 0;
  putDword((DWORD)(size - LENGTH_BYTES));
  while (done < size) {
    ssize_t count = send(server, frame + done, size - done, MSG_NOSIGNAL);
    if (count >= 0) done += (size_t)count;
    else if (errno != EINTR) return;
  }
}

static WORD receive(size_t size) {
  for (frameSize = 0; frameSize < size;) {
    ssize_t count;
    if (deadline > 0 && !awaitSocket(server, POLLIN)) return hangUp(LOST);
    count = recv(server, frame + frameSize, size - frameSize, 0);
    if (count > 0) frameSize += (size_t)count;
    else if (count == 0 || errno != EINTR) return hangUp(LOST);
  }
  return SUCCESS;
}

static WORD hangUpOnGarbage(void) { return hangUp("the server sent garbage"); }

static WORD readGoodbye(void) {
  char text[sizeof farewell];
  size_t length = 0, at;
  /* It is the server's text, and is likely to be printed. */
  for (at = 2; at < frameSize && length + 1 < sizeof text; at++)
    text[length++] = frame[at] < ' ' || frame[at] > '~' ? '?' : (char)frame[at];
  text[length] = '\0';
  return hangUp(text);
}

/* Sends the frame, and reads in its place a reply of that kind and of that size or more. */
static WORD exchange(BYTE kind, size_t size) {
  DWORD length;
  if (server < 0) return fail("%s", farewell);
  sendFrame();
  if (!receive(LENGTH_BYTES)) return FAILURE;
  length = dwordAt(frame);
  if (length < 1 || length > MAX_FRAME_BYTES) return hangUpOnGarbage();
  if (!receive(length)) return FAILURE;
  if (frame[0] == GOODBYE) return readGoodbye();
  return frame[0] == kind && frameSize >= size ? SUCCESS : hangUpOnGarbage();
}

/* ---- Joining and leaving ---- */

static int connectInTime(int socketId, const struct addrinfo *address) {
  int flags = fcntl(socketId, F_GETFL), error = 0;
  socklen_t size = sizeof error;
  fcntl(socketId, F_SETFL, flags | O_NONBLOCK);
  if (connect(socketId, address->ai_addr, address->ai_addrlen) != 0) {
    if (errno != EINPROGRESS && errno != EINTR) return 0;
    if (!awaitSocket(socketId, POLLOUT)) return 0;
    if (getsockopt(socketId, SOL_SOCKET, SO_ERROR, &error, &size) != 0 || error != 0) return 0;
  }
  return fcntl(socketId, F_SETFL, flags) == 0;
}

static int dial(const struct addrinfo *address) {
  const int on = 1;
  int socketId = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
  if (socketId < 0) return -1;
  setsockopt(socketId, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
#ifdef SO_NOSIGPIPE
  setsockopt(socketId, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
  if (connectInTime(socketId, address)) return socketId;
  close(socketId);
  return -1;
}

static WORD openConnection(PCSTR host, WORD port) {
  struct addrinfo hints, *addresses, *address;
  char service[8];
  snprintf(service, sizeof service, "%d", BASE_PORT + port);
  memset(&hints, 0, sizeof hints);
  hints.ai_socktype = SOCK_STREAM;
  if (getaddrinfo(host, service, &hints, &addresses) != 0)
    return fail("the host %s is unknown", host);
  for (address = addresses; address && server < 0; address = address->ai_next)
    server = dial(address);
  freeaddrinfo(addresses);
  if (server < 0) return fail("no server listens on port %d (TCP %s) of %s", port, service, host);
  return SUCCESS;
}

static WORD greet(PCSTR token) {
  startFrame(HELLO);
  putText("BWTP");
  putWord(PROTOCOL_VERSION);
  putText(token);
  if (!exchange(WELCOME, 3)) return FAILURE;
  return wordAt(frame + 1) == PROTOCOL_VERSION ? SUCCESS : hangUpOnGarbage();
}

WORD Connect(PCSTR szHost, WORD wPort) {
  PCSTR token = getenv("BW_TOKEN");
  WORD result;
  if (server >= 0) return fail("already connected");
  if (!szHost) return fail("szHost is NULL");
  if (wPort > 0xFFFF - BASE_PORT) return fail("the port must be from 0 to %d", 0xFFFF - BASE_PORT);
  if (token && strlen(token) > MAX_TOKEN_BYTES) return fail("BW_TOKEN is too long");
  deadline = nowMs() + WELCOME_SECONDS * 1e3;
  result = openConnection(szHost, wPort) && greet(token ? token : "");
  if (result) joined = 1;
  else if (nowMs() >= deadline)
    fail("no welcome came from port %d (TCP %d) of %s within %d s", wPort, BASE_PORT + wPort, szHost,
         WELCOME_SECONDS);
  deadline = 0;
  return result;
}

WORD Disconnect(void) {
  if (!joined) return fail("not connected");
  joined = 0;
  if (server < 0) return SUCCESS;
  startFrame(LEAVE);
  putByte(0);
  sendFrame();
  close(server);
  server = -1;
  strcpy(farewell, "not connected");
  return SUCCESS;
}

/* ---- Requests ---- */

/* An answer is its kind, whether it is the last, its status, and then what was asked for. */
#define STATUS_AT 2
#define DATA_AT 3

static void startRequest(BYTE code) {
  startFrame(REQUEST);
  putByte(code);
}

static WORD ask(size_t dataBytes) {
  BYTE status, later;
  if (!exchange(ANSWER, DATA_AT)) return FAILURE;
  status = frame[STATUS_AT];
  if (status > FIRST_STATUSES) return hangUpOnGarbage();
  later = status == STAND_IN_STATUS && frameSize > DATA_AT ? frame[DATA_AT] : 0;
  if (later > FIRST_STATUSES && later <= sizeof REASONS / sizeof *REASONS) status = later;
  if (status != 0) return fail("%s", REASONS[status - 1]);
  return frameSize >= DATA_AT + dataBytes ? SUCCESS : hangUpOnGarbage();
}

WORD OrderItem(BYTE byObjectId) {
  startRequest(ORDER_ITEM);
  putByte(byObjectId);
  return ask(0);
}

static void startMemoryRequest(BYTE code, BYTE robot, WORD address, WORD count) {
  startRequest(code);
  putByte(robot);
  putWord(address);
  putDword(count);
}

WORD ReadRobotMemory(BYTE byRobot, WORD wAddress, WORD *pwData, WORD wMaxData) {
  size_t i;
  if (!pwData && wMaxData > 0) return fail("pwData is NULL");
  startMemoryRequest(READ_MEMORY, byRobot, wAddress, wMaxData);
  if (!ask(2 * (size_t)wMaxData)) return FAILURE;
  for (i = 0; i < wMaxData; i++) pwData[i] = wordAt(frame + DATA_AT + 2 * i);
  return SUCCESS;
}

WORD WriteRobotMemory(BYTE byRobot, WORD wAddress, WORD *pwData, WORD wMaxData, WORD wReset) {
  size_t i;
  if (!pwData && wMaxData > 0) return fail("pwData is NULL");
  startMemoryRequest(WRITE_MEMORY, byRobot, wAddress, wMaxData);
  for (i = 0; i < wMaxData; i++) putWord(pwData[i]);
  putWord(wReset);
  return ask(0);
}

static WORD askTransfer(BYTE code, BYTE robot, BYTE item) {
  startRequest(code);
  putByte(robot);
  putByte(item);
  return ask(0);
}

WORD GiveToRobot(BYTE byRobot, BYTE byObjectId) { return askTransfer(GIVE, byRobot, byObjectId); }

WORD TakeFromRobot(BYTE byRobot, BYTE byObjectId) { return askTransfer(TAKE, byRobot, byObjectId); }

WORD ReadGameInfo(GAMEINFO *pGI) {
  const BYTE *data = frame + DATA_AT;
  if (!pGI) return fail("pGI is NULL");
  startRequest(READ_GAME_INFO);
  if (!ask(GAME_INFO_BYTES)) return FAILURE;
  pGI->dwDate = dwordAt(data);
  pGI->wHealth = wordAt(data + 4);
  pGI->wEnergy = wordAt(data + 6);
  pGI->byItemBuilt = data[8];
  pGI->byLastRobotId = data[9];
  pGI->bySOS = data[10];
  return SUCCESS;
}

/* ---- Notes, which get no answer ---- */

static WORD sendNote(PCSTR text, int hasPlace, int x, int y) {
  if (!text) return fail("szText is NULL");
  if (server < 0) return fail("%s", farewell);
  startFrame(NOTE);
  putByte((unsigned)hasPlace);
  putWord((unsigned)x);
  putWord((unsigned)y);
  putText(text);
  sendFrame();
  return SUCCESS;
}

WORD WriteNote(PCSTR szText) { return sendNote(szText, 0, 0, 0); }

WORD WriteNoteAt(PCSTR szText, int x, int y) { return sendNote(szText, 1, x, y); }

/* ---- Object files. These functions give NULL, or else what is wrong with the file. ---- */

#define CUT "it is cut short"
#define DAMAGED "it is damaged"
#define NO_MEMORY "there is not enough memory"

static DWORD addToCrc(DWORD crc, const BYTE *bytes, size_t count) {
  int bit;
  while (count--)
    for (crc ^= *bytes++, bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
  return crc;
}

/* Checks the envelope. The caller frees *body, whatever happens. */
static PCSTR readBody(FILE *file, BYTE **body, DWORD *size) {
  BYTE header[OBJECT_HEADER_BYTES];
  size_t count = fread(header, 1, sizeof header, file), rest;
  if (ferror(file)) return strerror(errno);
  if (memcmp(header, "R42O", count < 4 ? count : 4) != 0) return "it is not an R42 object";
  if (count < sizeof header) return CUT;
  if (wordAt(header + 4) > OBJECT_VERSION) return "its format is newer than this library";
  *size = dwordAt(header + 6);
  if (wordAt(header + 4) == 0 || *size > MAX_OBJECT_BODY_BYTES) return DAMAGED;
  rest = *size + OBJECT_CHECKSUM_BYTES;
  if (!(*body = (BYTE *)malloc(rest))) return NO_MEMORY;
  if (fread(*body, 1, rest, file) < rest) return CUT;
  if (fgetc(file) != EOF) return DAMAGED;
  if ((DWORD)~addToCrc(addToCrc(0xFFFFFFFF, header, sizeof header), *body, *size) !=
      dwordAt(*body + *size))
    return DAMAGED;
  return NULL;
}

/* A body starts with two lists of words, each after its count: the code, then the relocations. */
static PCSTR relocate(const BYTE *body, DWORD size, WORD address, CODE *code) {
  const BYTE *offsets;
  DWORD count, moved, i;
  if (size < 8 || (count = dwordAt(body)) > (size - 8) / 2) return DAMAGED;
  offsets = body + 8 + 2 * count;
  if ((moved = dwordAt(offsets - 4)) > (size - 8) / 2 - count) return DAMAGED;
  for (i = 0; i < moved; i++) {
    WORD offset = wordAt(offsets + 2 * i);
    if (offset >= count || (i > 0 && offset <= wordAt(offsets + 2 * (i - 1)))) return DAMAGED;
  }
  if (count > 0xFFFF || address + count > MEMORY_WORDS) return "it does not fit at that address";
  if (!(code->pwCode = (WORD *)calloc(count + 1, sizeof(WORD)))) return NO_MEMORY;
  code->wLengh = (WORD)count;
  for (i = 0; i < count; i++) code->pwCode[i] = wordAt(body + 4 + 2 * i);
  for (i = 0; i < moved; i++) code->pwCode[wordAt(offsets + 2 * i)] += address;
  return NULL;
}

WORD LoadObject(PCSTR szFile, WORD wAddress, CODE *pCode) {
  FILE *file;
  BYTE *body = NULL;
  DWORD size = 0;
  PCSTR problem;
  if (!pCode) return fail("pCode is NULL");
  pCode->wLengh = 0;
  pCode->pwCode = NULL;
  if (!szFile) return fail("szFile is NULL");
  if (!(file = fopen(szFile, "rb"))) return fail("cannot load %s: %s", szFile, strerror(errno));
  problem = readBody(file, &body, &size);
  if (!problem) problem = relocate(body, size, wAddress, pCode);
  fclose(file);
  free(body);
  return problem ? fail("cannot load %s: %s", szFile, problem) : SUCCESS;
}
