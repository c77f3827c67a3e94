// The guards, who defend the hall, and fire at metal when energy is low.

import { Item, Matter, Rules } from '@bw/server-core';
import { isInZone } from '../crew/robot.ts';
import { type Campaign, command, HOME, REFILL, type Robot } from './campaign.ts';
import { distance, Ground, groundAt, RADIUS } from './chart.ts';
import { savingsOf } from './endgame.ts';
import type { Way } from './moves.ts';
import type { Order } from './orders.ts';
import { feels } from './reports.ts';
import { ARMED, isUnready, topUp } from './supplies.ts';
import { isOnAny, type Sighting } from './survey.ts';

/** From the zone. A guard needs room to run from a missile even when the zone is taken. */
const POST = { nearest: 12, aside: 16, farthest: 72, fromBrink: 12 } as const;
/** Within this distance of the zone, an attacker and the front guard are in each other's way. */
export const HOME_RANGE: number = POST.farthest + 4 * RADIUS + 2;
/** With less energy, the guards fire at metal. */
const LOW_ENERGY = 1200;
/** The fewest missiles for which a guard goes to the zone. */
const TRIP = { calm: 5, raid: 8 } as const;
/** A guard blasts every wall and wreck that it sees, so that an enemy appears far away. */
const REACH = 2 * Rules.CameraRange;
/** How long the guards search for a besieger after the computer is hurt. */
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

/** Whether the guards can let an attacker use the zone, which moves the front one from its post. */
export function canMakeWay(campaign: Campaign): boolean {
  const { info } = campaign;
  const canRearm = info.stock[Item.Missile] > 1 || info.energy > LOW_ENERGY / 2;
  const isShort = canRearm && campaign.guards.some((it) => !it.isPinning && it.missiles < ARMED);
  return !isShort && campaign.isCalm;
}

/** Robots cannot pass one another, so both guards stand behind the zone while an attacker needs it. */
export function mustMakeWay(campaign: Campaign): boolean {
  return campaign.attackers.some((robot) => {
    const isAwaited = robot.duty === 'return' && canMakeWay(campaign);
    const range = isAwaited ? 2 * HOME_RANGE : HOME_RANGE;
    return Math.abs(robot.y) < 3 * RADIUS && distance(campaign.chart, HOME, robot) < range;
  });
}

/** The side that a guard watches. Guards keep the order in which they stand. */
export function sideOf(campaign: Campaign, guard: Robot): Way {
  const { front, raidSide } = campaign;
  const other = campaign.guards.find((robot) => robot !== guard);
  const rear = -front as Way;
  if (other) return front * (guard.x - other.x) > 0 ? front : rear;
  if (guard.isPinning) return guard.facing;
  const isFrontOpen = campaign.attackers.length === 0;
  if (isFrontOpen && raidSide && !campaign.isCalm && !campaign.isBlocked(raidSide)) return raidSide;
  return isFrontOpen && (front * guard.x > RADIUS || campaign.isBlocked(rear)) ? front : rear;
}

function placeOf(campaign: Campaign, side: Way): number {
  if (!mustMakeWay(campaign)) return side * postOn(campaign, side);
  const rear = -campaign.front as Way;
  const outer = Math.max(postOn(campaign, rear), 2 * POST.nearest);
  return rear * (side === rear ? outer : Math.min(POST.aside, outer - POST.nearest));
}

/** Metal that a missile can reach safely. Where the last one changed nothing, it is adamantite. */
function findMetal({ shotsAtMetal }: Campaign, { survey }: Robot, side: Way): Sighting | undefined {
  return survey?.sightings.findLast(({ angle, range, y }) => {
    const outward = side > 0 ? angle : 180 - angle;
    const isSafe = range > 3 * RADIUS && y < -RADIUS && outward > 0 && outward < 90;
    return isSafe && shotsAtMetal.get(angle) !== range;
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

/** Whether a guard should go to the zone for missiles or its stun ray, which leaves its side open. */
function wantsParts(campaign: Campaign, guard: Robot): boolean {
  const { info, berth, robots, chart } = campaign;
  const others = robots.filter((other) => other !== guard);
  const isZoneTaken =
    berth ||
    campaign.attackers.some(({ duty }) => duty === 'return' && mustMakeWay(campaign)) ||
    isOnAny(chart, HOME, others) ||
    others.some(({ order }) => order && isInZone(order.goal, 0));
  if (isZoneTaken) return false;
  if (guard.missiles === 0) return true;
  if (!guard.hasStun && info.stock[Item.Stun] > 0 && campaign.isCalm) return true;
  const gain = Math.min(Rules.MaxMissiles - guard.missiles, info.stock[Item.Missile]);
  if (isInZone(guard.x, guard.y)) return gain > 0;
  if (guard.missiles < REFILL) return gain > 1;
  const blocksRetreat = campaign.guards.some((it) => it !== guard && campaign.lacksRoom(it));
  return !blocksRetreat && gain >= (campaign.isCalm ? TRIP.calm : TRIP.raid);
}

/** Looks for whatever drains the computer, and fires at it. The zone may hide it. */
async function repel(campaign: Campaign, guard: Robot, side: Way): Promise<void> {
  const { intruder } = guard;
  const isBehind = (other: Robot): boolean =>
    side * (guard.x - other.x) > 0 && distance(campaign.chart, other, HOME) < Rules.CameraRange;
  const inward = campaign.robots.some(isBehind) ? undefined : 90 + side * 90;
  const goal = intruder?.angle ?? inward;
  if (goal !== undefined)
    return command(campaign, guard, { reach: REACH, task: 'fire_two', goal, survey: true });
  return command(campaign, guard, { reach: REACH, survey: true });
}

/** Gives an idle guard its next order, if it needs one. */
export async function leadGuard(campaign: Campaign, guard: Robot): Promise<void> {
  const { posts, info, shotsAtMetal, raidedAt } = campaign;
  const side = sideOf(campaign, guard);
  if (posts.size === 0 && guard.survey === undefined)
    return command(campaign, guard, { survey: true, facing: side });
  const isRearming = wantsParts(campaign, guard);
  if (isRearming && !isInZone(guard.x, guard.y))
    return command(campaign, guard, toZone(guard, side));
  if (isRearming && guard.missiles + info.stock[Item.Missile] === 0) return;
  if (isRearming) await topUp(campaign, guard);
  else if (isAlarmed(campaign) && guard.missiles > 0) return repel(campaign, guard, side);

  // It clears its side from the zone, where it has the most room to retreat, before it sets out.
  const isMoreComing = isRearming || info.orders.includes(Item.Missile);
  const waits = isUnready(guard) && isMoreComing && !mustMakeWay(campaign);
  const goal = waits ? guard.x : placeOf(campaign, side);
  const isReady = guard.report === 'done' && guard.facing === side && !guard.isAlerted;
  if (Math.abs(goal - guard.x) > 1 || !isReady || guard.reach < REACH)
    return command(campaign, guard, { reach: REACH, goal, facing: facingFor(guard, goal, side) });
  const isSafe = info.date - raidedAt > ALARM_CYCLES && side * goal > 0;
  if (info.energy >= LOW_ENERGY + savingsOf(campaign) || guard.missiles === 0 || !isSafe) return;

  if (guard.survey?.x !== guard.x) return command(campaign, guard, { reach: REACH, survey: true });
  const metal = findMetal(campaign, guard, side);
  if (metal === undefined) return;
  shotsAtMetal.set(metal.angle, metal.range);
  campaign.shotMetalAt = info.date;
  return command(campaign, guard, {
    reach: REACH,
    task: 'fire_one',
    goal: metal.angle,
    survey: true,
  });
}
