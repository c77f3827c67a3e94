// Who guards, who attacks and on which side, and who is given up.

import { Matter, Rules } from '@bw/server-core';
import { halt, scrap } from '../crew/robot.ts';
import { type Campaign, command, HOME, type Robot } from './campaign.ts';
import { distance, RADIUS } from './chart.ts';
import { HOME_RANGE, sideOf } from './defence.ts';
import { savingsOf } from './endgame.ts';
import type { Way } from './moves.ts';
import { PIONEER, releaseEnemy, TROOPER } from './orders.ts';
import { markLeg } from './reports.ts';
import { ARMED, canArm, RESERVE } from './supplies.ts';

/** After so many losses on one side, the other may be easier. */
export const MOST_SETBACKS = 2;
/** With more energy, a trooper is not worth bringing home. */
const RELIEF_ENERGY = 1000;
/** With so few missiles left, an attacker's relief sets out. */
const RUNNING_OUT = 6;
/** An attacker that has got nowhere for so long is given up. */
const STUCK_CYCLES = 30_000;
/** With less energy, no attack starts while the guards find metal to fire at. */
const SAVINGS = 600;
const METAL_CYCLES = 5000;

export function say({ computer }: Campaign, { id, x, y }: Robot, text: string): void {
  computer.note(`Robot ${id}, at ${x}, ${y} from the zone: ${text}`);
}

export async function dismiss(campaign: Campaign, robot: Robot, why: string): Promise<void> {
  say(campaign, robot, why);
  campaign.forget(robot);
  // A running program would write ALIVE again.
  await halt(campaign.computer, robot.id);
  await scrap(campaign.computer, robot.id);
}

/** A lost guard's side is watched at once, and a trooper goes where a pioneer was lost. */
export async function noteLoss(campaign: Campaign, robot: Robot): Promise<void> {
  if (robot.duty === 'guard') {
    campaign.raidedAt = campaign.info.date;
    campaign.raidSide = robot.x === 0 ? campaign.raidSide : robot.facing;
    for (const guard of campaign.guards)
      await command(campaign, guard, { facing: campaign.raidSide ?? guard.facing });
    return;
  }
  campaign.isOpposed = true;
  if (robot.leg) markLeg(campaign.chart, robot.leg, robot);
  if (robot.role === PIONEER) {
    campaign.ambush = { x: robot.x, y: robot.y };
    campaign.needsPioneer = false;
  } else campaign.setbacks++;
}

/** A fresh trooper from home is quicker than a trip to rearm, and the guards need not make way. */
export function canRelieve(campaign: Campaign): boolean {
  const { info, needsPioneer } = campaign;
  if (campaign.attackers.length > 1) return true;
  return !needsPioneer && info.energy > RELIEF_ENERGY && campaign.guards.length > 1;
}

export function reserveOf(campaign: Campaign): number {
  return canRelieve(campaign) ? 2 : RESERVE;
}

export function isSpent(campaign: Campaign, { missiles }: Robot): boolean {
  return missiles < reserveOf(campaign);
}

/** A besieger that pins the zone cannot drain as well. One that will soon be spent needs relief. */
function needsHelp(campaign: Campaign, robot: Robot): boolean {
  const { report, touch, role, duty, missiles } = robot;
  if (report === 'besieging') return touch === Matter.Robot || campaign.isLastTarget;
  const isOut = duty === 'attack' && distance(campaign.chart, HOME, robot) > 1.5 * HOME_RANGE;
  return role === TROOPER && isOut && missiles <= RUNNING_OUT && canRelieve(campaign);
}

/** The guard of the front goes to attack, when no one does or the attacker needs help. */
export function shouldAttack(campaign: Campaign, guard: Robot): boolean {
  const { info, berth, front, shotMetalAt, attackers } = campaign;
  const isWanted = attackers.length < 2 && attackers.every((it) => needsHelp(campaign, it));
  if (campaign.hasRemoteWrites === false)
    return sideOf(campaign, guard) === front && campaign.guards.length > 1;
  const isSaving = info.energy < SAVINGS && info.date - shotMetalAt < METAL_CYCLES;
  const isRearArmed =
    info.energy < SAVINGS ||
    campaign.guards.every((it) => it === guard || it.isPinning || it.missiles >= ARMED);
  const canLeave =
    isRearArmed &&
    canArm(campaign, guard) &&
    campaign.guards.length > 1 &&
    !berth &&
    campaign.isCalm &&
    !isSaving &&
    !(campaign.isOpposed && info.energy < savingsOf(campaign));
  return (
    info.players > 1 &&
    isWanted &&
    !campaign.isBlocked(front) &&
    canLeave &&
    sideOf(campaign, guard) === front &&
    front * guard.x >= -RADIUS
  );
}

/** An attacker that finds itself behind a guard cannot get by, so the two change duties. */
export function swapIfBehindGuard(campaign: Campaign, robot: Robot): void {
  const isAhead = ({ x }: Robot): boolean => campaign.front * (x - robot.x) > 0;
  const isHome = robot.y === 0 && Math.abs(robot.x) < HOME_RANGE;
  const guard = campaign.guards.find(isAhead);
  if (!guard || !isHome || robot.role !== TROOPER || robot.duty === 'guard') return;
  [guard.duty, robot.duty] = [robot.duty, guard.duty];
  guard.advancedAt = campaign.info.date;
}

/** The attack moves to the other side after too many setbacks, or when its own is blocked. */
export function chooseFront(campaign: Campaign): void {
  const { front, setbacks } = campaign;
  const rear = -front as Way;
  if (campaign.attackers.length > 0 || campaign.isBlocked(rear)) return;
  if (setbacks < MOST_SETBACKS && !campaign.isBlocked(front)) return;
  campaign.front = rear;
  campaign.ambush = undefined;
  campaign.setbacks = 0;
}

/** Whether an attacker is stuck. A pioneer that is hammering an enemy gets twice as long. */
export function isOverdue({ info }: Campaign, { advancedAt, touch }: Robot): boolean {
  return info.date - advancedAt > STUCK_CYCLES * (touch === Matter.Robot ? 2 : 1);
}

/** During a raid, the guards do better without a spent attacker to make way for. */
export function isInTheWay(campaign: Campaign, robot: Robot): boolean {
  const { info, chart } = campaign;
  if (robot.duty === 'guard' || robot.role !== TROOPER || robot.missiles >= RESERVE) return false;
  const away = distance(chart, HOME, robot);
  const hasGuards = campaign.guards.length > 1 && info.energy > SAVINGS;
  return robot.isAlerted && hasGuards && away > 2 * RADIUS && away < HOME_RANGE;
}

/**
 * A trooper that holds an enemy in its ray blocks that side for both players, and normally stays.
 * It lets go and fires if the computer is being drained, or if both sides are blocked and waiting
 * cannot win. One that is far from home is scrapped when another trooper needs the way.
 */
export async function leadPinning(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, info, hurtAt } = campaign;
  const areBothBlocked = campaign.isBlocked(1) && campaign.isBlocked(-1);
  const isLosing = areBothBlocked && (info.health < Rules.ComputerHealth || info.players > 2);
  const isDrained = info.date === hurtAt && Math.abs(robot.x) < HOME_RANGE / 2;
  if ((isLosing || isDrained) && robot.missiles > 1) return releaseEnemy(computer, robot.id);
  if (robot.duty === 'guard') return;
  robot.duty = 'pin';
  const isReady = campaign.guards.some(
    ({ x, missiles }) => robot.facing * x > HOME_RANGE / 2 && missiles >= ARMED,
  );
  const isFar = distance(campaign.chart, HOME, robot) > 1.5 * HOME_RANGE;
  const isFollowed = robot.facing === campaign.front && campaign.attackers.length > 0;
  if (isFar && (isFollowed || (isReady && areBothBlocked)))
    await dismiss(campaign, robot, 'the next trooper will take over');
}
