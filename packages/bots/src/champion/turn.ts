// The champion's loop: it reads each robot in turn, and gives an order to those that wait for one.

import { type Computer, type GameInfo, Item, Matter, Rules } from '@bw/server-core';
import { fitOut } from '../crew/dock.ts';
import { halt, isInZone, readStatus, scrap, start } from '../crew/robot.ts';
import { leadAttacker } from './attack.ts';
import {
  attackersOf,
  type Campaign,
  forget,
  guardsOf,
  HOME,
  hasFriendAhead,
  isCramped,
  openCampaign,
  REFILL,
  type Robot,
} from './campaign.ts';
import { distance } from './chart.ts';
import { debrief } from './debrief.ts';
import { isAlarmed, leadGuard, mustMakeWay, THRESHOLD } from './defence.ts';
import {
  chooseFront,
  dismiss,
  isCalledUp,
  isInTheWay,
  isOverdue,
  keepRanks,
  noteLoss,
} from './duties.ts';
import { leadWithoutRadio, repelFromZone } from './no-radio.ts';
import { holdFire, readReport, TROOPER } from './orders.ts';
import { leadPlug } from './plugs.ts';
import { shop, topUp } from './supplies.ts';

/** Finds work for a robot that was just born, or that another bot left. */
async function enlist(campaign: Campaign, id: number): Promise<void> {
  const { computer, info, front } = campaign;
  const found = await readStatus(computer, id);
  if (found === undefined) return;
  const isAway = Math.abs(found.x) > THRESHOLD || found.y !== 0;
  const hasPlace = isAway ? attackersOf(campaign).length === 0 : guardsOf(campaign).length < 2;
  await halt(computer, id);
  if (found.inZone) campaign.berth = { id, role: TROOPER, sticks: 1 };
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
      shoves: 0,
      visited: new Set(),
      advancedAt: info.date,
    });
}

/** False if the robot is dead. */
async function hearFrom(campaign: Campaign, robot: Robot): Promise<boolean> {
  const { computer, chart, info } = campaign;
  const status = await readReport(computer, robot.id);
  if (status === undefined) {
    forget(campaign, robot);
    if (robot.duty !== 'guard') noteLoss(campaign, robot);
    return false;
  }
  Object.assign(robot, status);
  const isNearHome = distance(chart, HOME, robot) < 3 * THRESHOLD;
  if (robot.isAlerted && !robot.isPinning && isNearHome) campaign.raidedAt = info.date;
  campaign.isOpposed ||= robot.isAlerted && robot.duty === 'attack';
  robot.hasFought ||= robot.touch === Matter.Robot && Math.abs(robot.x) > THRESHOLD;
  return true;
}

/** What cannot wait for a robot to end its order. */
async function lead(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, info } = campaign;
  const inZone = isInZone(robot.x, robot.y);
  if (robot.isPinning) return leadPlug(campaign, robot);
  if (robot.duty === 'plug') Object.assign(robot, { duty: 'return', advancedAt: info.date });
  const holds = robot.role === TROOPER && hasFriendAhead(campaign, robot);
  // No sooner: a gift holds a robot still, even one that is running through the zone from a missile.
  if (robot.duty === 'guard' && robot.missiles < REFILL) await topUp(campaign, robot);
  if (!inZone) campaign.hasRadio ??= await holdFire(computer, robot.id, holds);
  if (!inZone && !campaign.hasRadio) return;
  if (holds !== robot.holdsFire) await holdFire(computer, robot.id, holds);
  if (robot.duty !== 'guard' && isOverdue(campaign, robot) && !inZone) {
    if (robot.hasFought) noteLoss(campaign, robot);
    else campaign.setbacks++;
    return dismiss(campaign, robot, 'this leads nowhere');
  }
  if (isInTheWay(campaign, robot)) return dismiss(campaign, robot, 'the guards need the room');
  if (robot.report !== 'busy') return giveOrder(campaign, robot);
}

async function giveOrder(campaign: Campaign, robot: Robot): Promise<void> {
  const inZone = isInZone(robot.x, robot.y);
  if (robot.duty === 'guard' && isCramped(campaign) && mustMakeWay(campaign))
    return dismiss(campaign, robot, 'no room to make way');
  if (robot.order) await debrief(campaign, robot);
  if (robot.duty === 'guard' && robot.report === 'unarmed' && robot.missiles === 0 && !inZone)
    return dismiss(campaign, robot, 'walled in, with no missile');
  if (campaign.hasRadio === false && isAlarmed(campaign) && robot.missiles > 0)
    return repelFromZone(campaign, robot);
  keepRanks(campaign, robot);
  if (robot.duty === 'guard' && isCalledUp(campaign, robot)) {
    robot.duty =
      campaign.needsPioneer || robot.missiles < Rules.MaxMissiles - 1 ? 'return' : 'attack';
    robot.advancedAt = campaign.info.date;
  }
  if (robot.duty === 'guard') return leadGuard(campaign, robot);
  return campaign.hasRadio ? leadAttacker(campaign, robot) : leadWithoutRadio(campaign, robot);
}

async function playTurn(campaign: Campaign, info: GameInfo): Promise<void> {
  if (info.health < campaign.info.health) campaign.hurtAt = info.date;
  campaign.info = info;
  while (campaign.nextId <= (info.lastRobotId ?? -1)) await enlist(campaign, campaign.nextId++);
  const missing = campaign.berth && (await fitOut(campaign.computer, info, campaign.berth));
  if (missing === undefined) campaign.berth = undefined;
  await shop(campaign, missing);
  for (const robot of campaign.robots) {
    const isAtWork = robot.id !== campaign.berth?.id && (await hearFrom(campaign, robot));
    if (isAtWork) await lead(campaign, robot);
    chooseFront(campaign);
  }
}

export async function playCampaign(computer: Computer): Promise<void> {
  let campaign: Campaign | undefined;
  while (!computer.over) {
    const info = await computer.readGameInfo();
    if (!info.ok) continue;
    campaign ??= openCampaign(computer, info);
    await playTurn(campaign, info);
  }
}
