// The attackers: a trooper as far as one can go, and a pioneer where a road must be made first.
import { Item, Matter, Rules } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { halt, isInZone, scrap } from '../crew/robot.ts';
import {
  attackersOf,
  type Campaign,
  command,
  districtOf,
  guardsOf,
  HOME,
  isLastTarget,
  type Robot,
} from './campaign.ts';
import { across, distance, RADIUS } from './chart.ts';
import { feels, markLeg } from './debrief.ts';
import { canMakeWay, THRESHOLD, toZone } from './defence.ts';
import {
  attemptOf,
  isRoadOpen,
  nextTarget,
  type Route,
  routeHome,
  routeOut,
  routeToExplore,
} from './journeys.ts';
import { isPlank, type Way } from './moves.ts';
import { PIONEER, TROOPER } from './orders.ts';
import { firstLeg } from './route.ts';
import { RESERVE, rearm } from './supplies.ts';
import type { Sighting } from './survey.ts';

/** After so many losses on one side, the other may be easier. */
export const MOST_SETBACKS = 2;
/** With more energy, a trooper is not worth bringing home. */
const PLENTY = 1000;
/** The moves in one order. */
const LEG = { known: 24, roll: 10, dig: 4 } as const;
const MOST_SHOVES = 4;
const HEADWAY = 130;
/** A robot this near a zone is under its computer. */
const UNDER = 16;
/** A place this near a zone belongs to its site. */
const SITE = 48;

function say({ computer }: Campaign, { id, x, y }: Robot, text: string): void {
  computer.note?.(`Robot ${id}, at ${x}, ${y} from the zone: ${text}`);
}

/** A trooper goes to avenge a pioneer. */
export function noteLoss(campaign: Campaign, robot: Robot): void {
  campaign.isOpposed = true;
  if (robot.leg) markLeg(campaign.chart, robot.leg, robot);
  if (robot.role === PIONEER) {
    campaign.ambush = { x: robot.x, y: robot.y };
    campaign.needsPioneer = false;
  } else campaign.setbacks++;
}

export async function dismiss(campaign: Campaign, robot: Robot, why: string): Promise<void> {
  say(campaign, robot, why);
  campaign.robots = campaign.robots.filter((other) => other !== robot);
  // A running program would write ALIVE again.
  await halt(campaign.computer, robot.id);
  await scrap(campaign.computer, robot.id);
}

/** A fresh trooper from home is quicker than a trip to rearm, and the guards need not make way. */
export function canRelieve(campaign: Campaign): boolean {
  const { info, needsPioneer } = campaign;
  if (needsPioneer) return false;
  return (
    attackersOf(campaign).length > 1 || (info.energy > PLENTY && guardsOf(campaign).length > 1)
  );
}

function reserveOf(campaign: Campaign): number {
  return canRelieve(campaign) ? 2 : RESERVE;
}

function isSpent(campaign: Campaign, { missiles }: Robot): boolean {
  return missiles < reserveOf(campaign);
}

async function follow(campaign: Campaign, robot: Robot, route: Route): Promise<void> {
  const { chart, visited, beaten, attempts } = campaign;
  const isTrooper = robot.role === TROOPER;
  const first = route[1].move?.task;
  const isKnown = route.slice(0, LEG.known).every((at) => visited.has(districtOf(chart, at)));
  // An order that spares a dead computer must end before the next.
  const stretch =
    isKnown && beaten.length === 0 && attackersOf(campaign).length < 2 ? LEG.known : LEG.roll;
  const longest = isTrooper ? stretch : first === 'roll' ? LEG.roll : LEG.dig;
  // It clears the zone before it stops to fire at a wall.
  const isLeaving = distance(chart, HOME, robot) < UNDER;
  const leg = firstLeg(
    chart,
    route,
    isLeaving ? LEG.dig : longest,
    (task) => isTrooper || task === first,
  );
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

/** A survey leaves a trooper half blind. On the sites' floor, its arm finds what is in the way. */
function isWorthALook(campaign: Campaign, at: Point): boolean {
  const { chart, visited, targets } = campaign;
  if (isAboveTarget(campaign, at)) return true;
  const isBySite = [HOME, ...targets].some((zone) => distance(chart, zone, at) < 2 * SITE);
  return !visited.has(districtOf(chart, at)) && (at.y !== 0 || isBySite);
}

/** From there, a trooper can shoot down at the guards before it drops among them. */
function isAboveTarget({ chart, targets }: Campaign, at: Point): boolean {
  return targets.some((zone) => at.y < zone.y - RADIUS && distance(chart, zone, at) < 2.5 * SITE);
}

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
function isDone(campaign: Campaign, robot: Robot): boolean {
  if (robot.duty === 'return') return true;
  const target = nextTarget(campaign, robot);
  return robot.hasLaidPlank === true && robot.y === 0 && !!target && isRoadOpen(campaign, target);
}

/** The guards must make way for it first. */
async function comeHome(campaign: Campaign, robot: Robot, route: Route): Promise<void> {
  if (robot.y === 0 && Math.abs(robot.x) < SITE)
    return command(campaign, robot, campaign.berth ? {} : toZone(robot, campaign.front));
  if (isAtDoor(campaign, robot) && guardsOf(campaign).length > 1 && !canMakeWay(campaign)) {
    robot.advancedAt = campaign.info.date;
    if (robot.report !== 'done') await command(campaign, robot, { facing: campaign.front });
  } else if (route.length > 1) await follow(campaign, robot, route);
}

function isAtDoor({ chart }: Campaign, robot: Robot): boolean {
  const away = distance(chart, HOME, robot);
  return away >= THRESHOLD && away < 2 * THRESHOLD;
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
  const wayHome = isDone(campaign, robot) ? routeHome(campaign, robot) : undefined;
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

async function refit(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, needsPioneer, info } = campaign;
  robot.advancedAt = info.date;
  robot.visited.clear();
  const role = needsPioneer ? PIONEER : TROOPER;
  if (role !== robot.role) {
    if (campaign.berth) return command(campaign, robot, {});
    await halt(computer, robot.id);
    for (let left = robot.missiles; left > 0; left--)
      await computer.takeFromRobot(robot.id, Item.Missile);
    robot.role = role;
    robot.duty = role === PIONEER ? 'attack' : 'return';
    campaign.berth = { id: robot.id, role, sticks: 1 };
    return;
  }
  await command(campaign, robot, {});
  if (await rearm(campaign, robot)) robot.duty = 'attack';
}

/** The attacker in front needs room to run from a missile, until it lays siege. */
function isTailing(campaign: Campaign, robot: Robot): boolean {
  return attackersOf(campaign).some(({ x, report }) => {
    const gap = campaign.front * across(campaign.chart, robot.x, x);
    return gap > 0 && gap < HEADWAY && report !== 'besieging';
  });
}

/** The chart takes robots and wrecks for walls, so where it shows no way a trooper tries all the same. */
function shove(campaign: Campaign, robot: Robot): Promise<void> {
  const { chart, front } = campaign;
  const goal = across(chart, 0, robot.x + front * UNDER);
  return command(campaign, robot, { goal, facing: front, survey: true });
}

/** A trooper clears a level way by itself. On a stair, it would blast the steps. */
function debrisOnStair({ survey, facing }: Robot): Sighting | undefined {
  const toward = (angle: number) => (it: Sighting) =>
    it.angle === (facing > 0 ? angle : 180 - angle);
  const isOnStair = survey?.sightings.some((it) => toward(0)(it) && it.range < 2 * RADIUS);
  const inLine = [48, 44].map((angle) => survey?.sightings.find(toward(angle)));
  return isOnStair
    ? inLine.find((it) => it && it.range > UNDER && it.range < 2 * UNDER)
    : undefined;
}

async function leadTrooper(campaign: Campaign, robot: Robot): Promise<void> {
  if (robot.stranger && robot.missiles > 1) {
    const { angle } = robot.stranger;
    robot.stranger = undefined;
    return command(campaign, robot, { task: 'fire_two', goal: angle });
  }
  if (robot.duty === 'return' && isInZone(robot.x, robot.y)) return refit(campaign, robot);
  if (robot.duty === 'return' && robot.y === 0 && Math.abs(robot.x) < SITE)
    return comeHome(campaign, robot, []);
  const isAway = distance(campaign.chart, HOME, robot) >= THRESHOLD;
  if (isAway && (robot.duty === 'return' || isSpent(campaign, robot)) && canRelieve(campaign))
    return dismiss(campaign, robot, 'a guard will go on from here');
  if (robot.duty === 'return' || isSpent(campaign, robot)) {
    const isBehind = ({ x }: Robot): boolean =>
      campaign.front * across(campaign.chart, x, robot.x) > 0;
    if (
      robot.report === 'blocked' &&
      feels(robot, Matter.Robot) &&
      attackersOf(campaign).some(isBehind)
    )
      return dismiss(campaign, robot, 'it is in the way');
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
  if (campaign.isOpposed && robot.shoves++ < MOST_SHOVES) return shove(campaign, robot);
  say(campaign, robot, 'this needs a pioneer');
  campaign.needsPioneer = true;
  robot.duty = 'return';
}

/** After a victory, the last to come goes on, unless it lacks missiles and the other way is shorter. */
async function regroup(campaign: Campaign): Promise<void> {
  const { chart, targets, front } = campaign;
  const [nearest] = targets
    .map(({ x }) => across(chart, 0, x))
    .sort((a, b) => Math.abs(a) - Math.abs(b) || front * (b - a));
  const attackers = attackersOf(campaign);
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
    if (robot.report === 'besieging') return;
    // The match would be over if the last one were dead.
    if (isLastTarget(campaign)) return dismiss(campaign, robot, 'its ray is blocked');
    say(campaign, robot, 'this computer must be dead');
    campaign.targets = campaign.targets.filter((other) => other !== zone);
    campaign.beaten.push(zone);
    return regroup(campaign);
  }
  return leadTrooper(campaign, robot);
}
