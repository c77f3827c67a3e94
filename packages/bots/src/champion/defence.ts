// The guards, who keep the hall and quarry its walls for energy.

import { Item, Matter, Rules } from '@bw/server-core';
import { isInZone } from '../crew/robot.ts';
import {
  attackersOf,
  type Campaign,
  command,
  guardsOf,
  HOME,
  isCalm,
  isPlugged,
  REFILL,
  type Robot,
} from './campaign.ts';
import { distance, Ground, groundAt, RADIUS } from './chart.ts';
import { feels } from './debrief.ts';
import type { Way } from './moves.ts';
import type { Order } from './orders.ts';
import { ARMED, rearm } from './supplies.ts';
import { isOnAny, type Sighting } from './survey.ts';

/** From the zone. A guard needs room to run from a missile even when the zone is taken. */
const POST = { nearest: 12, aside: 16, farthest: 72, fromBrink: 12 } as const;
/** An attacker this near the zone has the guard of the front in its way. */
export const THRESHOLD: number = POST.farthest + 4 * RADIUS + 2;
/** With less energy, the guards fire at metal. */
const POVERTY = 1200;
/** How long the hall stays on the alert after the computer is hurt. */
const ALARM_CYCLES = 1500;

export function isAlarmed({ info, hurtAt }: Campaign): boolean {
  return info.date - hurtAt < ALARM_CYCLES;
}

/** From the zone. It is settled at the first look. The guard blasts any wall that is nearer. */
function postOn(campaign: Campaign, side: Way): number {
  const { chart, posts } = campaign;
  if (!posts.has(side)) {
    const end = Math.min(Rules.CameraRange, Math.floor(chart.width / chart.sites.length / 4));
    let floor = 0;
    while (floor < end && groundAt(chart, side * floor, RADIUS + 1) !== Ground.Air) floor++;
    posts.set(side, Math.max(POST.nearest, Math.min(POST.farthest, floor - POST.fromBrink)));
  }
  return posts.get(side) as number;
}

/** Whether the guards can spare the zone, and the one in front its post. */
export function canMakeWay(campaign: Campaign): boolean {
  const { info } = campaign;
  const canRearm = info.stock[Item.Missile] > 1 || info.energy > POVERTY / 2;
  const isShort = canRearm && guardsOf(campaign).some((it) => !it.isPinning && it.missiles < ARMED);
  return !isShort && isCalm(campaign);
}

/** Robots cannot pass one another, so both guards stand behind the zone while an attacker needs it. */
export function mustMakeWay(campaign: Campaign): boolean {
  return attackersOf(campaign).some((robot) => {
    const isAwaited = robot.duty === 'return' && canMakeWay(campaign);
    const range = isAwaited ? 2 * THRESHOLD : THRESHOLD;
    return Math.abs(robot.y) < 3 * RADIUS && distance(campaign.chart, HOME, robot) < range;
  });
}

/** The side that a guard watches. Guards keep the order in which they stand. */
export function sideOf(campaign: Campaign, guard: Robot): Way {
  const { front } = campaign;
  const other = guardsOf(campaign).find((robot) => robot !== guard);
  const rear = -front as Way;
  if (other) return front * (guard.x - other.x) > 0 ? front : rear;
  if (guard.isPinning) return guard.facing;
  const isFrontOpen = attackersOf(campaign).length === 0;
  return isFrontOpen && (front * guard.x > RADIUS || isPlugged(campaign, rear)) ? front : rear;
}

function placeOf(campaign: Campaign, side: Way): number {
  if (!mustMakeWay(campaign)) return side * postOn(campaign, side);
  const rear = -campaign.front as Way;
  const outer = Math.max(postOn(campaign, rear), 2 * POST.nearest);
  return rear * (side === rear ? outer : Math.min(POST.aside, outer - POST.nearest));
}

/** How far the lane ahead of a place is known to be empty. */
function clearRange({ chart }: Campaign, x: number, side: Way): number {
  let range = RADIUS;
  const isClear = (y: number): boolean => groundAt(chart, x + side * (range + 3), y) === Ground.Air;
  while (range < Rules.CameraRange && isClear(0) && isClear(-2)) range++;
  return range;
}

/** Once it is armed or an enemy has been seen, a guard keeps its lane clear of walls and wrecks. */
function reachOf(campaign: Campaign, guard: Robot, side: Way): number {
  const { raidedAt } = campaign;
  return raidedAt > 0 || guard.missiles >= ARMED
    ? 2 * Rules.CameraRange
    : clearRange(campaign, guard.x, side);
}

/** Metal that a missile can reach safely. Where the last one changed nothing, it is adamantite. */
function findQuarry({ quarried }: Campaign, { survey }: Robot, side: Way): Sighting | undefined {
  return survey?.sightings.findLast(({ angle, range, y }) => {
    const outward = side > 0 ? angle : 180 - angle;
    const isSafe = range > 3 * RADIUS && y < -RADIUS && outward > 0 && outward < 90;
    return isSafe && quarried.get(angle) !== range;
  });
}

/** A trooper at home faces outward, unless it must turn round to blast a wreck. */
function facingFor(robot: Robot, goal: number, outward: Way): Way {
  if (robot.report !== 'blocked' || !feels(robot, Matter.Metal)) return outward;
  return goal < robot.x ? -1 : 1;
}

/** To the near edge of the zone. */
export function toZone(robot: Robot, outward: Way): Partial<Order> {
  const goal = Math.sign(robot.x) * (RADIUS - 1);
  return { goal, facing: facingFor(robot, goal, outward) };
}

function wantsMissiles(campaign: Campaign, guard: Robot): boolean {
  const { info, berth, robots, chart } = campaign;
  const isZoneFree =
    !berth &&
    !attackersOf(campaign).some(({ duty }) => duty === 'return' && mustMakeWay(campaign)) &&
    !isOnAny(
      chart,
      HOME,
      robots.filter((it) => it !== guard),
    );
  const isCalled = robots.some(
    (other) => other !== guard && other.order !== undefined && isInZone(other.order.goal, 0),
  );
  const lacks = Rules.MaxMissiles - guard.missiles;
  const stock = info.stock[Item.Missile];
  // Each trip leaves its side open.
  const worthATrip = isCalm(campaign) ? Rules.MaxMissiles - ARMED + 1 : Rules.MaxMissiles / 2;
  return (
    isZoneFree &&
    !isCalled &&
    (guard.missiles === 0 || Math.min(lacks, stock) >= (guard.missiles < REFILL ? 2 : worthATrip))
  );
}

/** Looks for whatever drains the computer, and fires at it. The zone may hide it. */
async function repel(campaign: Campaign, guard: Robot, side: Way): Promise<void> {
  const { stranger } = guard;
  const reach = reachOf(campaign, guard, side);
  const isBehind = (other: Robot): boolean =>
    side * (guard.x - other.x) > 0 && distance(campaign.chart, other, HOME) < Rules.CameraRange;
  const inward = campaign.robots.some(isBehind) ? undefined : 90 + side * 90;
  const goal = stranger?.angle ?? inward;
  if (goal !== undefined)
    return command(campaign, guard, { reach, task: 'fire_two', goal, survey: true });
  return command(campaign, guard, { reach, survey: true });
}

/** Gives an idle guard its next order, if it needs one. */
export async function leadGuard(campaign: Campaign, guard: Robot): Promise<void> {
  const { posts, info, quarried, raidedAt } = campaign;
  const side = sideOf(campaign, guard);
  if (posts.size === 0 && guard.survey === undefined)
    return command(campaign, guard, { survey: true, facing: side });
  const isRearming = wantsMissiles(campaign, guard);
  if (isRearming && !isInZone(guard.x, guard.y))
    return command(campaign, guard, toZone(guard, side));
  if (isRearming && guard.missiles + info.stock[Item.Missile] === 0) return;
  if (isRearming) await rearm(campaign, guard);
  else if (isAlarmed(campaign) && guard.missiles > 0) return repel(campaign, guard, side);

  const goal = placeOf(campaign, side);
  const reach = reachOf(campaign, guard, side);
  const isReady = guard.report === 'done' && guard.facing === side && !guard.isAlerted;
  if (Math.abs(goal - guard.x) > 1 || !isReady || reach > guard.reach)
    return command(campaign, guard, { reach, goal, facing: facingFor(guard, goal, side) });
  const isSafe = info.date - raidedAt > ALARM_CYCLES && side * goal > 0;
  if (info.energy >= POVERTY || guard.missiles === 0 || !isSafe) return;

  if (guard.survey?.x !== guard.x) return command(campaign, guard, { reach, survey: true });
  const quarry = findQuarry(campaign, guard, side);
  if (quarry === undefined) return;
  quarried.set(quarry.angle, quarry.range);
  campaign.quarriedAt = info.date;
  return command(campaign, guard, { reach, task: 'fire_one', goal: quarry.angle, survey: true });
}
