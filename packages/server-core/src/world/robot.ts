// Robots come, stop, start and go.
import { ROBOT_IDS } from '../rules.ts';
import { cached } from '../shortcuts/caches.ts';
import { openRobot } from '../shortcuts/draft-objects.ts';
import { noticePresence, noticeRunning } from '../shortcuts/notices.ts';
import { hasRoomForRobot, moveBody } from './body.ts';
import type { Draft, Robot } from './draft.ts';
import { APPEAR, VANISH } from './shapes.ts';
import type { RobotState } from './state.ts';

/** A number from 1 that no other robot of the match has. */
export function robotKey(race: number, id: number): number {
  return race * ROBOT_IDS + id + 1;
}

export function findRobot(draft: Draft, race: number, id: number): Robot | undefined {
  return id < ROBOT_IDS ? draft.robotsByKey.get(robotKey(race, id)) : undefined;
}

/** Whether its processor, motor and tool run in this cycle. */
export function isRunning(robot: Robot): boolean {
  return !robot.paralysed && !robot.owner.dead;
}

/** There must be room for it. */
export function addRobot(state: Draft, robotState: RobotState): Robot {
  const draft = cached(state);
  const robot = openRobot(draft, robotState);
  draft.robotsByTag.push(robot);
  draft.robots.push(robot);
  draft.robotsByKey.set(robotKey(robot.race, robot.id), robot);
  noticePresence(draft, robot);
  hasRoomForRobot(draft, robot);
  moveBody(draft, robot, APPEAR);
  return robot;
}

export function removeRobot(state: Draft, robot: Robot): void {
  const draft = cached(state);
  moveBody(draft, robot, VANISH);
  cached(robot).removed = true;
  draft.robots = draft.robots.filter((other) => other !== robot);
  draft.robotsByKey.delete(robotKey(robot.race, robot.id));
  noticePresence(draft, cached(robot));
}

export function setParalysed(draft: Draft, robot: Robot, paralysed: boolean): void {
  if (paralysed !== robot.paralysed) noticeRunning(cached(draft), cached(robot));
  cached(robot).paralysed = paralysed;
}
