// Where an attacker can go, and by which way.
import type { Point } from '@bw/terrain';
import { type Campaign, HOME, type Robot } from './campaign.ts';
import { across, blockOf, type Chart, districtOf, Ground, RADIUS } from './chart.ts';
import { distancesTo, NO_WAY } from './distances.ts';
import type { Move, Task } from './moves.ts';
import { PIONEER, TROOPER } from './orders.ts';
import { findWay, type Journey, type Route } from './route.ts';

const PIONEER_TASKS: readonly Task[] = ['roll', 'tunnel', 'climb', 'sink', 'bridge', 'cover'];
const TROOPER_TASKS: readonly Task[] = ['roll', 'tunnel'];
/** A place up to this far back is behind a robot. Any other is reached by going on round the map. */
const BEHIND = 100;

const HORIZON = 130;
const FARTHEST = 2000;

/** Work that has been ordered this often in one place is not going to succeed. */
const MOST_ATTEMPTS = 2;

/** A number for a pioneer's work in one place. */
export function attemptOf(chart: Chart, { x, y }: Point, { task, way }: Move): number {
  return way * (blockOf(chart, x, y) * PIONEER_TASKS.length + PIONEER_TASKS.indexOf(task));
}

/** How far on a place is, for one who keeps going toward the front. */
function onward({ chart, front }: Campaign, from: Point, to: Point): number {
  const along = front * across(chart, from.x, to.x);
  return along < -Math.min(BEHIND, chart.width >> 2) ? along + chart.width : along;
}

export function nextTarget(campaign: Campaign, from: Point): Point | undefined {
  const gap = (zone: Point): number => Math.abs(onward(campaign, from, zone));
  return campaign.targets.toSorted((a, b) => gap(a) - gap(b))[0];
}

interface Limits {
  /** The route may stop short of its goal, and has no drop that cannot be climbed back. */
  readonly isScouting?: boolean;
  /** It has no stair that turns back, whose struts would bar the way up to it. */
  readonly climbsOnward?: boolean;
}

function search(
  { chart, front, attempts }: Campaign,
  robot: Pick<Robot, 'x' | 'y' | 'role'>,
  level: number,
  remaining: Journey['remaining'],
  limits: Limits = {},
): Route | undefined {
  const { isScouting = false } = limits;
  const isPioneer = robot.role === PIONEER;
  const allows: Journey['allows'] = (from, move, to) => {
    const { task } = move;
    if (isPioneer && (attempts.get(attemptOf(chart, from, move)) ?? 0) >= MOST_ATTEMPTS)
      return false;
    const along = front * across(chart, 0, to.x);
    const meetsRearGuard = along < -RADIUS && along > -6 * RADIUS && Math.abs(to.y) <= 2 * RADIUS;
    const isDrop = to.y - from.y > Math.abs(to.x - from.x) + 2;
    if (meetsRearGuard || (isScouting && isDrop)) return false;
    if (limits.climbsOnward && task === 'climb' && move.way !== front) return false;
    // Missiles make rough tunnels, so a trooper tries the unknown only on its goal's own level.
    const doubts = Ground.Suspect | (Math.abs(from.y - level) > 3 ? Ground.Unknown : 0);
    return isPioneer || task === 'roll' || (to.dug & doubts) === 0;
  };
  const tasks = isPioneer ? PIONEER_TASKS : TROOPER_TASKS;
  const horizon = isPioneer ? HORIZON : Infinity;
  const { route, verdict } = findWay({ chart, from: robot, tasks, horizon, remaining, allows });
  const isWorthTrying = isPioneer ? verdict === 'unsure' && !limits.climbsOnward : isScouting;
  const gain = remaining(robot) - remaining(route[route.length - 1]);
  return verdict === 'open' || (isWorthTrying && gain > 2 * RADIUS) ? route : undefined;
}

function beyond(gap: number, margin: number): number {
  return Math.max(0, Math.abs(gap) - margin);
}

function straightTo(campaign: Campaign, to: Point, margin: number): Journey['remaining'] {
  return (at) => beyond(onward(campaign, at, to), margin) + beyond(at.y - to.y, 3) / 2;
}

/** @param margin How far short of the place the route may end. */
export function routeOut(
  campaign: Campaign,
  robot: Robot,
  to: Point,
  margin: number,
): Route | undefined {
  const straight = straightTo(campaign, to, margin);
  // A trooper that sees no way goes for a closer look, as far as it could come back from.
  if (robot.role !== PIONEER)
    return (
      search(campaign, robot, to.y, straight) ??
      search(campaign, robot, to.y, straight, { isScouting: true })
    );
  const distances = distancesTo(campaign.chart, to, -campaign.front * 3 * RADIUS);
  if (distances(robot) === NO_WAY) return search(campaign, robot, to.y, straight);
  // Climbing back up is slow, so it climbs where it can, and bridges what it could drop into.
  const roundabout = (at: Point): number =>
    straight(at) && Math.min(distances(at) + 1, FARTHEST) + 2 * Math.max(0, at.y - to.y);
  return (
    search(campaign, robot, to.y, roundabout, { climbsOnward: true }) ??
    search(campaign, robot, to.y, roundabout)
  );
}

/** Whether a trooper could get there from home. A pioneer that turns back may cut its own road. */
export function isRoadOpen(campaign: Campaign, to: Point): boolean {
  const straight = straightTo(campaign, to, RADIUS);
  return search(campaign, { ...HOME, role: TROOPER }, to.y, straight) !== undefined;
}

export function routeHome(campaign: Campaign, robot: Robot): Route | undefined {
  const remaining = (at: Point): number =>
    beyond(onward(campaign, HOME, at), RADIUS - 1) + beyond(at.y, RADIUS - 1) / 2;
  // A pioneer that has to dig its way back would spoil its road.
  return search(campaign, { ...robot, role: TROOPER }, HOME.y, remaining);
}

/** The quickest way to somewhere new. */
export function routeToExplore(campaign: Campaign, robot: Robot): Route | undefined {
  const { chart, visited } = campaign;
  visited.add(districtOf(chart, robot));
  return search(campaign, robot, robot.y, (at) => Number(visited.has(districtOf(chart, at))));
}
