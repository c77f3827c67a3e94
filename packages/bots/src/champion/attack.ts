// The attackers: a trooper as far as one can go, and a pioneer where a road must be made first.

import { Matter } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { isInZone } from '../crew/robot.ts';
import { type Campaign, command, HOME, type Robot } from './campaign.ts';
import { across, distance, RADIUS } from './chart.ts';
import { HOME_RANGE } from './defence.ts';
import { canRelieve, dismiss, isSpent, MOST_SETBACKS, say } from './duties.ts';
import { comeHome, isInHall, refit } from './homecoming.ts';
import { isRoadOpen, nextTarget, routeHome, routeOut, routeToExplore } from './journeys.ts';
import { debrisOnStair, follow, isTailing, probe, SITE } from './legs.ts';
import { PIONEER } from './orders.ts';
import type { Route } from './route.ts';
import { RESERVE } from './supplies.ts';

/** How often a trooper tries a way that the chart does not show. */
const MOST_PROBES = 4;

/** A robot is under a computer, which corrects the nearest guess. */
function noteSite(campaign: Campaign, { x, y, facing }: Robot): Point {
  const { chart, targets } = campaign;
  const known = targets.find((zone) => zone.y === y && distance(chart, zone, { x, y }) < SITE);
  if (known) return known;
  const zone = { x: across(chart, 0, x + facing * 2 * RADIUS), y };
  const others = targets.toSorted((a, b) => distance(chart, a, zone) - distance(chart, b, zone));
  campaign.targets = [zone, ...others.slice(1)];
  return zone;
}

function isAtAny({ chart }: Campaign, zones: readonly Point[], robot: Robot): boolean {
  return zones.some((zone) => distance(chart, zone, robot) < SITE);
}

/** The way to the next computer, or to somewhere new if none is known. */
function routeOn(campaign: Campaign, robot: Robot): Route | undefined {
  const target = nextTarget(campaign, robot);
  if (target === undefined) return routeToExplore(campaign, robot);
  const route = routeOut(campaign, robot, target, RADIUS - 1);
  if (route?.length !== 1) return route;
  say(campaign, robot, 'no computer here');
  campaign.targets = campaign.targets.filter((zone) => zone !== target);
  return routeOn(campaign, robot);
}

/** Whether a pioneer on the sites' own floor has laid all that a trooper needs. */
function hasLaidRoad(campaign: Campaign, robot: Robot): boolean {
  if (robot.duty === 'return') return true;
  const target = nextTarget(campaign, robot);
  return robot.hasLaidPlank === true && robot.y === 0 && !!target && isRoadOpen(campaign, target);
}

async function leadPioneer(campaign: Campaign, robot: Robot): Promise<void> {
  const { beaten, chart } = campaign;
  const isHome = distance(chart, robot, HOME) < SITE;
  const isUnderComputer =
    robot.survey?.touches[robot.survey.touches.length / 4] === Matter.Computer;
  if (isUnderComputer && !isHome && !isAtAny(campaign, beaten, robot)) {
    const zone = noteSite(campaign, robot);
    const { x } = zone;
    // A robot that dies in the middle of a zone leaves no wreck.
    if (robot.x !== x && robot.report === 'done') return command(campaign, robot, { goal: x });
    campaign.needsPioneer = !isRoadOpen(campaign, zone);
    campaign.setbacks = campaign.needsPioneer ? MOST_SETBACKS : 0;
    return dismiss(campaign, robot, campaign.needsPioneer ? 'the road is cut' : 'the road is open');
  }
  if (robot.duty === 'return' && isInZone(robot.x, robot.y)) return refit(campaign, robot);
  const wayHome = hasLaidRoad(campaign, robot) ? routeHome(campaign, robot) : undefined;
  robot.duty = wayHome ? 'return' : 'attack';
  if (wayHome) {
    campaign.needsPioneer = false;
    return comeHome(campaign, robot, wayHome);
  }
  const route = routeOn(campaign, robot) ?? (isHome ? routeToExplore(campaign, robot) : undefined);
  if (route) return follow(campaign, robot, route);
  campaign.setbacks++;
  return dismiss(campaign, robot, 'no way on');
}

async function leadTrooper(campaign: Campaign, robot: Robot): Promise<void> {
  if (robot.intruder && robot.missiles > 1) {
    const { angle } = robot.intruder;
    robot.intruder = undefined;
    return command(campaign, robot, { task: 'fire_two', goal: angle });
  }
  if (robot.duty === 'return' && isInZone(robot.x, robot.y)) return refit(campaign, robot);
  if (robot.duty === 'return' && isInHall(robot)) return comeHome(campaign, robot, []);
  const isAway = distance(campaign.chart, HOME, robot) >= HOME_RANGE;
  const isDone = robot.duty === 'return' || isSpent(campaign, robot);
  if (isAway && isDone && canRelieve(campaign))
    return dismiss(campaign, robot, 'a fresh trooper will take over');
  if (isDone) {
    const route = routeHome(campaign, robot);
    robot.duty = route ? 'return' : 'attack';
    if (route) return comeHome(campaign, robot, route);
    if (campaign.needsPioneer || (robot.report === 'unarmed' && robot.missiles === 0))
      return dismiss(campaign, robot, 'no way home');
  }
  if (isTailing(campaign, robot)) {
    robot.advancedAt = campaign.info.date;
    return;
  }
  const debris = robot.report === 'blocked' ? debrisOnStair(robot) : undefined;
  if (debris) return command(campaign, robot, { task: 'fire_one', goal: debris.angle });
  const { ambush } = campaign;
  const toAmbush = ambush && routeOut(campaign, robot, ambush, RADIUS);
  if (toAmbush && toAmbush.length > 1) return follow(campaign, robot, toAmbush);
  campaign.ambush = undefined;
  const route = routeOn(campaign, robot);
  if (route && route.length > 1) return follow(campaign, robot, route);
  if (campaign.isOpposed && robot.probes++ < MOST_PROBES) return probe(campaign, robot);
  say(campaign, robot, 'this needs a pioneer');
  campaign.needsPioneer = true;
  robot.duty = 'return';
}

/** After a victory, the last attacker goes on, unless it lacks missiles and the other way is shorter. */
async function regroup(campaign: Campaign): Promise<void> {
  const { chart, targets, front, attackers } = campaign;
  const [nearest] = targets
    .map(({ x }) => across(chart, 0, x))
    .sort((a, b) => Math.abs(a) - Math.abs(b) || front * (b - a));
  const turnsRound = front * nearest < 0 && attackers.every(({ missiles }) => missiles <= RESERVE);
  for (const robot of turnsRound ? attackers : attackers.slice(0, -1))
    await dismiss(campaign, robot, 'its work is done');
  if (turnsRound) campaign.setbacks = MOST_SETBACKS;
}

/** Gives an idle attacker its next order. */
export async function leadAttacker(campaign: Campaign, robot: Robot): Promise<void> {
  if (robot.role === PIONEER) return leadPioneer(campaign, robot);
  const isSiege = robot.report === 'besieging' || robot.report === 'victorious';
  if (isSiege && !isAtAny(campaign, campaign.beaten, robot)) {
    const zone = noteSite(campaign, robot);
    robot.advancedAt = campaign.info.date;
    campaign.setbacks = 0;
    campaign.hasBesieged = true;
    if (robot.report === 'besieging') return;
    // The match would be over if the last one were dead.
    if (campaign.isLastTarget) return dismiss(campaign, robot, 'its ray is blocked');
    say(campaign, robot, 'this computer must be dead');
    campaign.targets = campaign.targets.filter((other) => other !== zone);
    campaign.beaten.push(zone);
    return regroup(campaign);
  }
  return leadTrooper(campaign, robot);
}
