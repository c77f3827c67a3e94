#!/usr/bin/env python3
"""A central computer: it builds a few robots, arms them and gives them the program of robot.s."""
import sys
from pathlib import Path

sys.dont_write_bytecode = True  # so that playing leaves this folder as it was
from libclient import OBJ_HAMMER, OBJ_ROBOT, OBJ_STUN, connect, is_assembled_from, load_object

ROBOTS = 2
HERE = Path(__file__).parent


def play(computer, code):
    for _ in range(ROBOTS):
        computer.order_item(OBJ_HAMMER)
        computer.order_item(OBJ_STUN)
        computer.order_item(OBJ_ROBOT)

    robot = 0
    # read_game_info gives None when the match is over.
    while info := computer.read_game_info():
        if info.last_robot_id is None or info.last_robot_id < robot:
            continue
        computer.give_to_robot(robot, OBJ_HAMMER)
        computer.give_to_robot(robot, OBJ_STUN)
        if not computer.write_robot_memory(robot, 0, code, pc=0):
            print(f"robot {robot} has no program: {computer.last_failure}", file=sys.stderr)
        robot += 1


def main():
    if len(sys.argv) != 3:
        sys.exit("usage: bot.py HOST PORT, or: bw play bot.py idle")
    code = load_object(HERE / "robot.o")
    if (HERE / "robot.s").exists() and not is_assembled_from(HERE / "robot.o", HERE / "robot.s"):
        print("robot.s has changed since robot.o was made: run make, or AsmR42 robot", file=sys.stderr)
    with connect(sys.argv[1], int(sys.argv[2])) as computer:
        play(computer, code)


if __name__ == "__main__":
    main()
