/* A central computer: it builds a few robots, arms them and gives them the program of robot.s. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "libclient.h"

#define ROBOTS 2

static int giveUp(void) {
  fprintf(stderr, "%s\n", LastFailure());
  return EXIT_FAILURE;
}

/* Looks beside the executable, so that the bot can be started from any folder. */
static WORD loadBeside(PCSTR executable, PCSTR name, CODE *code) {
  char path[4096];
  PCSTR slash = strrchr(executable, '/');
  snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash - executable) + 1 : 0, executable, name);
  return LoadObject(path, 0, code);
}

static void play(const CODE *code) {
  GAMEINFO info;
  BYTE robot = 0;
  int i;

  for (i = 0; i < ROBOTS; i++) {
    OrderItem(OBJ_HAMMER);
    OrderItem(OBJ_STUN);
    OrderItem(OBJ_ROBOT);
  }
  /* ReadGameInfo fails when the match is over. */
  while (ReadGameInfo(&info) == SUCCESS) {
    if (info.byLastRobotId == NO_ROBOT || info.byLastRobotId < robot) continue;
    GiveToRobot(robot, OBJ_HAMMER);
    GiveToRobot(robot, OBJ_STUN);
    if (WriteRobotMemory(robot, 0, code->pwCode, code->wLengh, 0) != SUCCESS)
      fprintf(stderr, "robot %d has no program: %s\n", robot, LastFailure());
    robot++;
  }
}

int main(int argc, char **argv) {
  CODE code;
  WORD joined;

  if (argc != 3) {
    fprintf(stderr, "usage: %s HOST PORT\n", argv[0]);
    return EXIT_FAILURE;
  }
  if (loadBeside(argv[0], "robot.o", &code) != SUCCESS) return giveUp();
  joined = Connect(argv[1], (WORD)atoi(argv[2]));
  if (joined == SUCCESS) {
    play(&code);
    Disconnect();
  }
  free(code.pwCode);
  return joined == SUCCESS ? EXIT_SUCCESS : giveUp();
}
