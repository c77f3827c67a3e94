// Who guards, who attacks and on which side, and who is given up.

import { Matter, Rules } from '@bw/server-core';
import { halt, scrap } from '../crew/robot.ts';
import {
  attackersOf,
  type Campaign,
  forget,
  guardsOf,
  HOME,
  isCalm,
  isLastTarget,
  isPlugged,
  type Robot,
} from './campaign.ts';
import { distance, RADIUS } from './chart.ts';
import { markLeg } from './debrief.ts';
import { sideOf, THRESHOLD } from './defence.ts';
import type { Way } from './moves.ts';
import { PIONEER, TROOPER } from './orders.ts';
import { ARMED, canArm, RESERVE } from './supplies.ts';

/** After so many losses on one side, the other may be easier. */
export const MOST_SETBACKS = 2;
/** With more energy, a trooper is not worth bringing home. */
const PLENTY = 1000;
/** With so few missiles left, an attacker's relief sets out. */
const RUNNING_OUT = 6;
/** An attacker that has got nowhere for so long is given up. */
const PATIENCE_CYCLES = 30_000;
/** With less energy, no attack starts while the guards find metal to fire at. */
const SAVINGS = 600;
const QUARRY_CYCLES = 5000;

export function say({ computer }: Campaign, { id, x, y }: Robot, text: string): void {
  computer.note(`Robot ${id}, at ${x}, ${y} from the zone: ${text}`);
}

export async function dismiss(campaign: Campaign, robot: Robot, why: string): Promise<void> {
  say(campaign, robot, why);
  forget(campaign, robot);
  // A running program would write ALIVE again.
  await halt(campaign.computer, robot.id);
  await scrap(campaign.computer, robot.id);
}

/** A trooper goes to avenge a pioneer. The loss of a trooper is a setback. */
export function noteLoss(campaign: Campaign, robot: Robot): void {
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
  if (attackersOf(campaign).length > 1) return true;
  return !needsPioneer && info.energy > PLENTY && guardsOf(campaign).length > 1;
}

export function reserveOf(campaign: Campaign): number {
  return canRelieve(campaign) ? 2 : RESERVE;
}

export function isSpent(campaign: Campaign, { missiles }: Robot): boolean {
  return missiles < reserveOf(campaign);
}

/** Late in a drawn match, its last robots are worth more in the ranking than in one more attack. */
function holdsOn({ info, isOpposed }: Campaign): boolean {
  const isLate = info.date > info.cycles / 2 && info.health === Rules.ComputerHealth;
  return isOpposed && isLate && info.energy < SAVINGS;
}

/** A besieger that pins the zone cannot drain as well. One that will soon be spent needs relief. */
function needsHelp(campaign: Campaign, robot: Robot): boolean {
  const { report, touch, role, duty, missiles } = robot;
  if (report === 'besieging') return touch === Matter.Robot || isLastTarget(campaign);
  const isOut = duty === 'attack' && distance(campaign.chart, HOME, robot) > 1.5 * THRESHOLD;
  return role === TROOPER && isOut && missiles <= RUNNING_OUT && canRelieve(campaign);
}

/** The guard of the front goes to attack, when no one does or the attacker needs help. */
export function isCalledUp(campaign: Campaign, guard: Robot): boolean {
  const { info, berth, front, quarriedAt } = campaign;
  const attackers = attackersOf(campaign);
  const isWanted = attackers.length < 2 && attackers.every((it) => needsHelp(campaign, it));
  if (campaign.hasRadio === false)
    return sideOf(campaign, guard) === front && guardsOf(campaign).length > 1;
  const isSaving = info.energy < SAVINGS && info.date - quarriedAt < QUARRY_CYCLES;
  const isRearArmed =
    info.energy < SAVINGS ||
    guardsOf(campaign).every((it) => it === guard || it.isPinning || it.missiles >= ARMED);
  const canLeave =
    isRearArmed &&
    canArm(campaign, guard) &&
    guardsOf(campaign).length > 1 &&
    !berth &&
    isCalm(campaign) &&
    !isSaving &&
    !holdsOn(campaign);
  return (
    info.players > 1 &&
    isWanted &&
    !isPlugged(campaign, front) &&
    canLeave &&
    sideOf(campaign, guard) === front &&
    front * guard.x >= -RADIUS
  );
}

/** An attacker that finds itself behind a guard cannot get by, so the two change duties. */
export function keepRanks(campaign: Campaign, robot: Robot): void {
  const isAhead = ({ x }: Robot): boolean => campaign.front * (x - robot.x) > 0;
  const isHome = robot.y === 0 && Math.abs(robot.x) < THRESHOLD;
  const guard = guardsOf(campaign).find(isAhead);
  if (!guard || !isHome || robot.role !== TROOPER || robot.duty === 'guard') return;
  [guard.duty, robot.duty] = [robot.duty, guard.duty];
  guard.advancedAt = campaign.info.date;
}

/** The attack moves to the other side after too many setbacks, or when its own is plugged. */
export function chooseFront(campaign: Campaign): void {
  const { front, setbacks } = campaign;
  const rear = -front as Way;
  if (attackersOf(campaign).length > 0 || isPlugged(campaign, rear)) return;
  if (setbacks < MOST_SETBACKS && !isPlugged(campaign, front)) return;
  campaign.front = rear;
  campaign.ambush = undefined;
  campaign.setbacks = 0;
}

/** A pioneer takes long to hammer an enemy. */
export function isOverdue({ info }: Campaign, { advancedAt, touch }: Robot): boolean {
  return info.date - advancedAt > PATIENCE_CYCLES * (touch === Matter.Robot ? 2 : 1);
}

/** During a raid, the guards do better without a spent attacker to make way for. */
export function isInTheWay(campaign: Campaign, robot: Robot): boolean {
  const { info, chart } = campaign;
  if (robot.duty === 'guard' || robot.role !== TROOPER || robot.missiles >= RESERVE) return false;
  const away = distance(chart, HOME, robot);
  const hasGuards = guardsOf(campaign).length > 1 && info.energy > SAVINGS;
  return robot.isAlerted && hasGuards && away > 2 * RADIUS && away < THRESHOLD;
}
