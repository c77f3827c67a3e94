// A turn of the champion: it reads each robot in turn, and gives an order to those that wait for one.

import { type GameInfo, Item, Matter, Rules } from '@bw/server-core';
import { fitOut } from '../crew/dock.ts';
import { halt, isInZone, readStatus, scrap, start } from '../crew/robot.ts';
import { leadAttacker } from './attack.ts';
import { type Campaign, HOME, hasFriendAhead, REFILL, type Robot } from './campaign.ts';
import { distance } from './chart.ts';
import { HOME_RANGE, isAlarmed, leadGuard, mustMakeWay } from './defence.ts';
import {
  chooseFront,
  dismiss,
  isInTheWay,
  isOverdue,
  leadPinning,
  noteLoss,
  shouldAttack,
  swapIfBehindGuard,
} from './duties.ts';
import { addSpareRobot, makeRoom, OUTER_POST, startsEndgame } from './endgame.ts';
import { leadFromZone, repelFromZone } from './no-remote-writes.ts';
import { holdFire, readReport, TROOPER } from './orders.ts';
import { learnFromReport } from './reports.ts';
import { kitOf, shop, topUp } from './supplies.ts';

/** Finds work for a robot that was just born, or that another bot left. */
async function addRobot(campaign: Campaign, id: number): Promise<void> {
  const { computer, info, front } = campaign;
  const found = await readStatus(computer, id);
  if (found === undefined) return;
  const isAway = Math.abs(found.x) > HOME_RANGE || found.y !== 0;
  const hasPlace = isAway ? campaign.attackers.length === 0 : campaign.guards.length < 2;
  await halt(computer, id);
  if (found.inZone) campaign.berth = { id, role: kitOf(campaign), sticks: 1 };
  else if (!(hasPlace && found.tools.includes(Item.Launch) && (await start(computer, id, TROOPER))))
    return scrap(computer, id);
  if (isAway) campaign.front = found.x < 0 ? -1 : 1;
  const status = await readReport(computer, id);
  const duty = isAway || !hasPlace ? 'attack' : 'guard';
  if (status)
    campaign.robots.push({
      ...status,
      id,
      role: TROOPER,
      duty,
      facing: front,
      reach: 0,
      probes: 0,
      visited: new Set(),
      advancedAt: info.date,
    });
}

/** False if the robot is dead. */
async function updateRobot(campaign: Campaign, robot: Robot): Promise<boolean> {
  const { computer, chart, info } = campaign;
  const status = await readReport(computer, robot.id);
  if (status === undefined) {
    campaign.forget(robot);
    await noteLoss(campaign, robot);
    return false;
  }
  robot.isStill = robot.x === status.x;
  Object.assign(robot, status);
  const isNearHome = distance(chart, HOME, robot) < 3 * HOME_RANGE;
  if (robot.isAlerted && !robot.isPinning && isNearHome) campaign.raidedAt = info.date;
  campaign.isOpposed ||= robot.isAlerted && robot.duty === 'attack';
  robot.hasFought ||= robot.touch === Matter.Robot && Math.abs(robot.x) > HOME_RANGE;
  return true;
}

/** Does what cannot wait for a robot's order to end, and gives an idle robot its next one. */
async function lead(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, info } = campaign;
  const inZone = isInZone(robot.x, robot.y);
  if (robot.isPinning) return leadPinning(campaign, robot);
  if (campaign.isEndgame && Math.abs(robot.x) <= OUTER_POST) return makeRoom(campaign, robot);
  if (robot.duty === 'pin') Object.assign(robot, { duty: 'return', advancedAt: info.date });
  const holds = robot.role === TROOPER && hasFriendAhead(campaign, robot);
  // A gift would stop a guard that is running through the zone from a missile.
  if (robot.duty === 'guard' && robot.missiles < REFILL && inZone && robot.isStill)
    await topUp(campaign, robot);
  if (!inZone) campaign.hasRemoteWrites ??= await holdFire(computer, robot.id, holds);
  if (!inZone && !campaign.hasRemoteWrites) return;
  if (holds !== robot.holdsFire) await holdFire(computer, robot.id, holds);
  if (robot.duty !== 'guard' && isOverdue(campaign, robot) && !inZone) {
    if (robot.hasFought) await noteLoss(campaign, robot);
    else campaign.setbacks++;
    return dismiss(campaign, robot, 'this leads nowhere');
  }
  if (isInTheWay(campaign, robot)) return dismiss(campaign, robot, 'the guards need the room');
  if (robot.report !== 'busy') return giveOrder(campaign, robot);
}

async function giveOrder(campaign: Campaign, robot: Robot): Promise<void> {
  const inZone = isInZone(robot.x, robot.y);
  if (robot.duty === 'guard' && campaign.isCramped && mustMakeWay(campaign))
    return dismiss(campaign, robot, 'no room to make way');
  if (robot.order) await learnFromReport(campaign, robot);
  if (robot.duty === 'guard' && robot.report === 'unarmed' && robot.missiles === 0 && !inZone)
    return dismiss(campaign, robot, 'walled in, with no missile');
  if (campaign.hasRemoteWrites === false && isAlarmed(campaign) && robot.missiles > 0)
    return repelFromZone(campaign, robot);
  swapIfBehindGuard(campaign, robot);
  if (robot.duty === 'guard' && shouldAttack(campaign, robot)) {
    robot.duty =
      campaign.needsPioneer || !robot.hasStun || robot.missiles < Rules.MaxMissiles - 1
        ? 'return'
        : 'attack';
    robot.advancedAt = campaign.info.date;
  }
  if (robot.duty === 'guard') return leadGuard(campaign, robot);
  return campaign.hasRemoteWrites ? leadAttacker(campaign, robot) : leadFromZone(campaign, robot);
}

async function build(campaign: Campaign): Promise<void> {
  const { computer, info } = campaign;
  while (campaign.nextId <= (info.lastRobotId ?? -1)) await addRobot(campaign, campaign.nextId++);
  const missing = campaign.berth && (await fitOut(computer, info, campaign.berth));
  if (missing === undefined) campaign.berth = undefined;
  await shop(campaign, missing);
}

export async function playTurn(campaign: Campaign, info: GameInfo): Promise<void> {
  if (info.health < campaign.info.health) campaign.hurtAt = info.date;
  campaign.info = info;
  campaign.isEndgame ||= startsEndgame(campaign);
  if (campaign.isEndgame) await addSpareRobot(campaign);
  else await build(campaign);
  for (const robot of campaign.robots) {
    const isAtWork = robot.id !== campaign.berth?.id && (await updateRobot(campaign, robot));
    if (isAtWork) await lead(campaign, robot);
    chooseFront(campaign);
  }
}
