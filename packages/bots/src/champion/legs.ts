// The orders that take an attacker along its route, a leg at a time.

import { Rules } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { type Campaign, command, HOME, type Robot } from './campaign.ts';
import { across, distance, districtOf, RADIUS } from './chart.ts';
import { isSpent, reserveOf } from './duties.ts';
import { attemptOf } from './journeys.ts';
import { isPlank, type Way } from './moves.ts';
import { TROOPER } from './orders.ts';
import { firstLeg, type Leg, type Route } from './route.ts';
import type { Sighting } from './survey.ts';

/** The moves in one order: over known ground, over new ground, and through metal. */
const LEG = { known: 24, roll: 10, dig: 4 } as const;
/** The least gap between two attackers on the move. */
const ATTACKER_GAP = 130;
/** A robot this near a zone is under its computer. */
const UNDER = 16;
/** A place this near a zone belongs to its site. */
export const SITE = 48;

/** From there, a trooper can shoot down at the guards before it drops among them. */
function isAboveTarget({ chart, targets }: Campaign, at: Point): boolean {
  return targets.some((zone) => at.y < zone.y - RADIUS && distance(chart, zone, at) < 2.5 * SITE);
}

/** A trooper is slow to react during a survey. On the sites' floor, its arm finds what is in the way. */
function isWorthALook(campaign: Campaign, at: Point): boolean {
  const { chart, visited, targets } = campaign;
  if (isAboveTarget(campaign, at)) return true;
  const isBySite = [HOME, ...targets].some((zone) => distance(chart, zone, at) < 2 * SITE);
  return !visited.has(districtOf(chart, at)) && (at.y !== 0 || isBySite);
}

function legOf(campaign: Campaign, robot: Robot, route: Route, isLeaving: boolean): Leg {
  const { chart, visited, beaten } = campaign;
  const first = route[1].move?.task;
  if (robot.role !== TROOPER) {
    const longest = first === 'roll' && !isLeaving ? LEG.roll : LEG.dig;
    return firstLeg(chart, route, longest, (task) => task === first);
  }
  const isKnown = route.slice(0, LEG.known).every((at) => visited.has(districtOf(chart, at)));
  // A long order could run into another attacker, or spare a live computer along with a dead one.
  const isClear = beaten.length === 0 && campaign.attackers.length < 2;
  const longest = isKnown && isClear ? LEG.known : LEG.roll;
  return firstLeg(chart, route, isLeaving ? LEG.dig : longest, () => true);
}

export async function follow(campaign: Campaign, robot: Robot, route: Route): Promise<void> {
  const { chart, beaten, attempts } = campaign;
  const isTrooper = robot.role === TROOPER;
  // It clears the zone before it stops to fire at a wall.
  const isLeaving = distance(chart, HOME, robot) < UNDER;
  const leg = legOf(campaign, robot, route, isLeaving);
  const end = leg.trail[leg.trail.length - 1];
  // A trooper backs home, so as to face whatever follows it, unless it has to blast its way.
  const isBacking = isTrooper && robot.duty === 'return' && robot.report !== 'blocked';
  // A camera takes a zone for a wall.
  const deadZones = beaten
    .map(({ x }) => leg.way * across(chart, robot.x, x) - 2 * RADIUS)
    .filter((gap) => gap > 0);
  robot.leg = leg;
  robot.hasLaidPlank = isPlank(leg.task);
  if (!isTrooper && leg.task !== 'roll') {
    const attempt = attemptOf(chart, robot, leg);
    attempts.set(attempt, (attempts.get(attempt) ?? 0) + 1);
  }
  await command(campaign, robot, {
    task: isTrooper ? 'roll' : leg.task,
    goal: leg.task === 'sink' ? end.y : across(chart, 0, end.x),
    way: leg.way,
    facing: isBacking ? (-leg.way as Way) : leg.way,
    depth: Math.max(...leg.trail.map(({ y }) => y)) + 1,
    survey: !isTrooper || isWorthALook(campaign, end),
    reach:
      robot.duty === 'return' || isLeaving
        ? 0
        : Math.min(leg.level - RADIUS, 2 * Rules.CameraRange, ...deadZones),
    reserve: robot.duty === 'return' || isSpent(campaign, robot) ? 0 : reserveOf(campaign),
    spares: beaten.some((zone) => leg.trail.some((at) => distance(chart, zone, at) < 2 * UNDER)),
  });
}

/** The attacker in front needs room to run from a missile, until it lays siege. */
export function isTailing(campaign: Campaign, robot: Robot): boolean {
  return campaign.attackers.some(({ x, report }) => {
    const gap = campaign.front * across(campaign.chart, robot.x, x);
    return gap > 0 && gap < ATTACKER_GAP && report !== 'besieging';
  });
}

/** The chart takes robots and wrecks for walls, so a trooper tries where it shows no way. */
export function probe(campaign: Campaign, robot: Robot): Promise<void> {
  const { chart, front } = campaign;
  const goal = across(chart, 0, robot.x + front * UNDER);
  return command(campaign, robot, { goal, facing: front, survey: true });
}

/** A trooper clears a level way by itself. On a stair, it would blast the steps. */
export function debrisOnStair({ survey, facing }: Robot): Sighting | undefined {
  const toward = (angle: number) => (it: Sighting) =>
    it.angle === (facing > 0 ? angle : 180 - angle);
  const isOnStair = survey?.sightings.some((it) => toward(0)(it) && it.range < 2 * RADIUS);
  const inLine = [48, 44].map((angle) => survey?.sightings.find(toward(angle)));
  return isOnStair
    ? inLine.find((it) => it && it.range > UNDER && it.range < 2 * UNDER)
    : undefined;
}
