import type { ComputerDetails, RobotDetails, WorldDetails } from '@bw/server-core';
import { type Point, SiteShape } from '@bw/terrain';
import { shortestWay } from '../../cylinder.ts';
import { isSameRobot, type RobotRef } from '../../draw/view.ts';

/** How much nearer to a fight another robot must be, in pixels, to take the camera. */
const LOYALTY = 40;
/** A computer under attack matters more than two robots that meet. */
const ROBOT_HANDICAP = 20;
/** Bounds the work of a frame, which grows with the square of it. */
const MAX_CANDIDATES = 128;

export function centreOf({ x, y }: ComputerDetails): Point {
  return { x: x + SiteShape.ComputerSide / 2, y: y + SiteShape.ComputerSide / 2 };
}

export function distance(a: Point, b: Point, mapWidth: number): number {
  return Math.hypot(shortestWay(a.x, b.x, mapWidth), b.y - a.y);
}

/** The robot most worth watching: the nearest to an enemy, with a bias for the one watched now. */
export function chooseSubject(
  { computers, robots }: WorldDetails,
  mapWidth: number,
  current: RobotRef | undefined,
): RobotDetails | undefined {
  const candidates = robots.filter(({ working }) => working).slice(0, MAX_CANDIDATES);
  const targets = [
    ...computers
      .filter(({ health }) => health > 0)
      .map((computer) => ({ ...centreOf(computer), race: computer.race, handicap: 0 })),
    ...candidates.map(({ x, y, race }) => ({ x, y, race, handicap: ROBOT_HANDICAP })),
  ];
  const scores = candidates.map((robot) => {
    const gaps = targets
      .filter(({ race }) => race !== robot.race)
      .map((target) => distance(robot, target, mapWidth) + target.handicap);
    return Math.min(mapWidth, ...gaps) - (isSameRobot(robot, current) ? LOYALTY : 0);
  });
  return candidates[scores.indexOf(Math.min(...scores))];
}
