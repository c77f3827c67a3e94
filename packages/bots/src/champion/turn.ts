// The champion's loop: it reads each robot in turn, and gives an order to those that wait for one.
import { type Computer, type GameInfo, Item, Rules } from '@bw/server-core';
import { fitOut } from '../crew/dock.ts';
import { halt, isInZone, readStatus, scrap, start } from '../crew/robot.ts';
import { dismiss, leadAttacker, MOST_SETBACKS, noteLoss } from './attack.ts';
import {
  attackersOf,
  type Campaign,
  command,
  guardsOf,
  HOME,
  hasFriendAhead,
  openCampaign,
  type Robot,
} from './campaign.ts';
import { distance, RADIUS } from './chart.ts';
import { debrief } from './debrief.ts';
import { isCalm, leadGuard, sideOf, THRESHOLD } from './defence.ts';
import type { Way } from './moves.ts';
import { holdFire, readReport, TROOPER } from './orders.ts';
import { ARMED, RESERVE, rearm, shop } from './supplies.ts';

/** An attacker that has got nowhere for so long is given up. */
const PATIENCE_CYCLES = 30_000;
/** With less energy, no attack starts while the guards find metal to fire at. */
const SAVINGS = 600;
const QUARRY_CYCLES = 5000;
/** A column that no map has. */
const NOWHERE = 2 * 1024;

/** Finds work for a robot that was just born, or that another bot left. */
async function enlist(campaign: Campaign, id: number): Promise<void> {
  const { computer, info, front } = campaign;
  const found = await readStatus(computer, id);
  if (found === undefined) return;
  const isAway = Math.abs(found.x) > Rules.CameraRange / 2 || found.y !== 0;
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
      visited: new Set(),
      advancedAt: info.date,
    });
}

/** The guard of the front goes to attack, when no one does or a besieger needs help. */
function isCalledUp(campaign: Campaign, guard: Robot): boolean {
  const { info, berth, front, quarriedAt } = campaign;
  const attackers = attackersOf(campaign);
  const isWanted = attackers.length < 2 && attackers.every(({ report }) => report === 'besieging');
  if (campaign.hasRadio === false)
    return sideOf(campaign, guard) === front && guardsOf(campaign).length > 1;
  const isSaving = info.energy < SAVINGS && info.date - quarriedAt < QUARRY_CYCLES;
  const isRearArmed =
    info.energy < SAVINGS || guardsOf(campaign).every((it) => it === guard || it.missiles >= ARMED);
  const canLeave =
    isRearArmed && guardsOf(campaign).length > 1 && !berth && isCalm(campaign) && !isSaving;
  return (
    info.players > 1 &&
    isWanted &&
    canLeave &&
    sideOf(campaign, guard) === front &&
    front * guard.x >= -RADIUS
  );
}

/** An attacker that finds itself behind a guard cannot get by, so the two change duties. */
function keepRanks(campaign: Campaign, robot: Robot): void {
  const isAhead = ({ x }: Robot): boolean => campaign.front * (x - robot.x) > 0;
  const isHome = robot.y === 0 && Math.abs(robot.x) < Rules.CameraRange / 2;
  const guard = guardsOf(campaign).find(isAhead);
  if (!guard || !isHome || robot.role !== TROOPER || robot.duty === 'guard') return;
  [guard.duty, robot.duty] = [robot.duty, guard.duty];
  guard.advancedAt = campaign.info.date;
}

/** During a raid, the guards do better without a spent attacker to make way for. */
function isInTheWay(campaign: Campaign, robot: Robot): boolean {
  const { info, chart } = campaign;
  if (robot.duty === 'guard' || robot.role !== TROOPER || robot.missiles >= RESERVE) return false;
  const away = distance(chart, HOME, robot);
  const hasGuards = guardsOf(campaign).length > 1 && info.energy > SAVINGS;
  return robot.isAlerted && hasGuards && away > 2 * RADIUS && away < THRESHOLD;
}

/** Where orders reach only the zone, an attacker gets one for the whole way, and comes back to rearm. */
async function leadWithoutRadio(campaign: Campaign, robot: Robot): Promise<void> {
  const { front } = campaign;
  robot.duty = 'attack';
  if (!(await rearm(campaign, robot)) || robot.missiles < RESERVE)
    return command(campaign, robot, {});
  const holdsFire = attackersOf(campaign).some((other) => other !== robot);
  const far = { goal: NOWHERE, depth: NOWHERE, reach: NOWHERE };
  await command(campaign, robot, {
    ...far,
    way: front,
    facing: front,
    reserve: RESERVE,
    holdsFire,
  });
}

async function lead(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, info } = campaign;
  const status = await readReport(computer, robot.id);
  if (status === undefined) {
    campaign.robots = campaign.robots.filter((other) => other !== robot);
    if (robot.duty !== 'guard') noteLoss(campaign, robot);
    return;
  }
  if (status.isAlerted && distance(campaign.chart, HOME, status) < 3 * THRESHOLD)
    campaign.raidedAt = info.date;
  Object.assign(robot, status);
  const inZone = isInZone(robot.x, robot.y);
  const holds = robot.role === TROOPER && hasFriendAhead(campaign, robot);
  if (!inZone) campaign.hasRadio ??= await holdFire(computer, robot.id, holds);
  if (!inZone && !campaign.hasRadio) return;
  if (holds !== robot.holdsFire) await holdFire(computer, robot.id, holds);
  if (robot.duty !== 'guard' && info.date - robot.advancedAt > PATIENCE_CYCLES && !inZone) {
    campaign.setbacks++;
    return dismiss(campaign, robot, 'this leads nowhere');
  }
  if (isInTheWay(campaign, robot)) return dismiss(campaign, robot, 'the guards need the room');
  // A gift waits for the robot to be in the zone, to which a fight may drive it back.
  if (robot.duty === 'guard' && robot.report === 'busy' && robot.missiles < RESERVE)
    await computer.giveToRobot(robot.id, Item.Missile);
  if (robot.report === 'busy') return;
  if (robot.order) await debrief(campaign, robot);
  if (robot.duty === 'guard' && robot.report === 'unarmed' && robot.missiles === 0)
    return dismiss(campaign, robot, 'walled in, with no missile');
  keepRanks(campaign, robot);
  if (robot.duty === 'guard' && isCalledUp(campaign, robot)) {
    robot.duty = campaign.needsPioneer || robot.missiles < ARMED ? 'return' : 'attack';
    robot.advancedAt = info.date;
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
    if (robot.id !== campaign.berth?.id) await lead(campaign, robot);
    if (campaign.setbacks >= MOST_SETBACKS && attackersOf(campaign).length === 0) {
      campaign.front = -campaign.front as Way;
      campaign.setbacks = 0;
    }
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
