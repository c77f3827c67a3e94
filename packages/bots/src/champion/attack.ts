// The attackers: a trooper as far as one can go, and a pioneer where a road must be made first.
import { Item, Matter, Rules } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { halt, isInZone, scrap } from '../crew/robot.ts';
import { attackersOf, type Campaign, command, districtOf, HOME, type Robot } from './campaign.ts';
import { across, distance, RADIUS } from './chart.ts';
import { feels } from './debrief.ts';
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
import type { Way } from './moves.ts';
import { PIONEER, TROOPER } from './orders.ts';
import { firstLeg } from './route.ts';
import { RESERVE, rearm } from './supplies.ts';

/** After so many losses on one side, the other may be easier. */
export const MOST_SETBACKS = 2;
/** The moves in one order. */
const LEG = { roll: 10, dig: 4 } as const;
/** A robot this near a zone is under its computer. */
const UNDER = 16;
/** A place this near a zone belongs to its site. */
const SITE = 48;

function say({ computer }: Campaign, { id, x, y }: Robot, text: string): void {
  computer.note?.(`Robot ${id}, at ${x}, ${y} from the zone: ${text}`);
}

/** A trooper goes to avenge a pioneer. */
export function noteLoss(campaign: Campaign, robot: Robot): void {
  campaign.setbacks++;
  if (robot.role !== PIONEER) return;
  campaign.ambush = { x: robot.x, y: robot.y };
  campaign.needsPioneer = false;
}

export async function dismiss(campaign: Campaign, robot: Robot, why: string): Promise<void> {
  say(campaign, robot, why);
  campaign.robots = campaign.robots.filter((other) => other !== robot);
  // A running program would write ALIVE again.
  await halt(campaign.computer, robot.id);
  await scrap(campaign.computer, robot.id);
}

async function follow(campaign: Campaign, robot: Robot, route: Route): Promise<void> {
  const { chart, visited, beaten, attempts } = campaign;
  const isTrooper = robot.role === TROOPER;
  const first = route[1].move?.task;
  const longest = isTrooper || first === 'roll' ? LEG.roll : LEG.dig;
  const leg = firstLeg(chart, route, longest, (task) => isTrooper || task === first);
  const end = leg.trail[leg.trail.length - 1];
  // A trooper backs home, so as to face whatever follows it, unless it has to blast its way.
  const isBacking = robot.duty === 'return' && robot.report !== 'blocked';
  // A camera takes a zone for a wall.
  const deadZones = beaten
    .map(({ x }) => leg.way * across(chart, robot.x, x) - 2 * RADIUS)
    .filter((gap) => gap > 0);
  robot.leg = leg;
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
    survey: !isTrooper || !visited.has(districtOf(chart, end)) || isAboveTarget(campaign, end),
    reach:
      robot.duty === 'return'
        ? 0
        : Math.min(leg.level - RADIUS, 2 * Rules.CameraRange, ...deadZones),
    reserve: robot.duty === 'return' || robot.missiles < RESERVE ? 0 : RESERVE,
    spares: beaten.some((zone) => distance(chart, zone, robot) < 2 * SITE),
  });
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

async function leadPioneer(campaign: Campaign, robot: Robot): Promise<void> {
  const { beaten, robots, chart } = campaign;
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
  const isAlone = robots.every((other) => other === robot || distance(chart, other, robot) > UNDER);
  if (feels(robot, Matter.Robot) && isAlone && robot.report === 'blocked') {
    noteLoss(campaign, robot);
    return dismiss(campaign, robot, 'an enemy is in the way');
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
  if (needsPioneer) {
    if (campaign.berth) return command(campaign, robot, {});
    await halt(computer, robot.id);
    for (let left = robot.missiles; left > 0; left--)
      await computer.takeFromRobot(robot.id, Item.Missile);
    robot.role = PIONEER;
    robot.duty = 'attack';
    campaign.berth = { id: robot.id, role: PIONEER, sticks: 1 };
    return;
  }
  await command(campaign, robot, {});
  if (await rearm(campaign, robot)) robot.duty = 'attack';
}

async function leadTrooper(campaign: Campaign, robot: Robot): Promise<void> {
  if (robot.stranger && robot.missiles > 1) {
    const { angle } = robot.stranger;
    robot.stranger = undefined;
    return command(campaign, robot, { task: 'fire_two', goal: angle });
  }
  if (robot.duty === 'return' && isInZone(robot.x, robot.y)) return refit(campaign, robot);
  if (robot.duty === 'return' && robot.y === 0 && Math.abs(robot.x) < SITE)
    return command(campaign, robot, campaign.berth ? {} : toZone(robot, campaign.front));
  if (robot.duty === 'return' || robot.missiles < RESERVE) {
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
    const away = distance(campaign.chart, HOME, robot);
    const isOutside = away >= THRESHOLD && away < 2 * THRESHOLD;
    // The guards would make way for its pursuer too.
    if (isOutside && robot.missiles < 2 && robot.sight > 0 && robot.sight < SITE)
      return dismiss(campaign, robot, 'unarmed and pursued');
    if (route && isOutside && !canMakeWay(campaign)) {
      robot.advancedAt = campaign.info.date;
      if (robot.report === 'done') return;
      return command(campaign, robot, { facing: campaign.front });
    }
    if (route) return route.length > 1 ? follow(campaign, robot, route) : undefined;
    if (campaign.needsPioneer || (robot.report === 'unarmed' && robot.missiles === 0))
      return dismiss(campaign, robot, 'no way home');
  }
  const { ambush } = campaign;
  const route = routeOn(campaign, robot) ?? (ambush && routeOut(campaign, robot, ambush, UNDER));
  if (route && route.length > 1) return follow(campaign, robot, route);
  say(campaign, robot, 'this needs a pioneer');
  campaign.ambush = undefined;
  campaign.needsPioneer = true;
  robot.duty = 'return';
}

/** After a victory, the last to come has the most missiles. It goes on, unless the other way is shorter. */
async function regroup(campaign: Campaign): Promise<void> {
  const { chart, targets, front } = campaign;
  const [nearest] = targets
    .map(({ x }) => across(chart, 0, x))
    .sort((a, b) => Math.abs(a) - Math.abs(b) || front * (b - a));
  const turnsRound = front * nearest < 0;
  const attackers = attackersOf(campaign);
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
    if (campaign.beaten.length + 2 >= campaign.info.players)
      return dismiss(campaign, robot, 'its ray is blocked');
    say(campaign, robot, 'this computer must be dead');
    campaign.targets = campaign.targets.filter((other) => other !== zone);
    campaign.beaten.push(zone);
    return regroup(campaign);
  }
  return leadTrooper(campaign, robot);
}
