// The champion's loop: it reads each robot in turn, and gives an order to those that wait for one.
import { type Computer, type GameInfo, Item, Matter, Rules } from '@bw/server-core';
import { fitOut } from '../crew/dock.ts';
import { halt, isInZone, readStatus, scrap, start } from '../crew/robot.ts';
import { canRelieve, dismiss, leadAttacker, MOST_SETBACKS, noteLoss } from './attack.ts';
import {
  attackersOf,
  type Campaign,
  command,
  guardsOf,
  HOME,
  hasFriendAhead,
  isCalm,
  isCramped,
  isLastTarget,
  isPlugged,
  openCampaign,
  REFILL,
  type Robot,
} from './campaign.ts';
import { distance, RADIUS } from './chart.ts';
import { debrief } from './debrief.ts';
import { leadGuard, mustMakeWay, sideOf, THRESHOLD } from './defence.ts';
import type { Way } from './moves.ts';
import { holdFire, letGo, readReport, TROOPER } from './orders.ts';
import { ARMED, RESERVE, rearm, shop, topUp } from './supplies.ts';

/** An attacker that has got nowhere for so long is given up. */
const PATIENCE_CYCLES = 30_000;
/** With less energy, no attack starts while the guards find metal to fire at. */
const SAVINGS = 600;
const QUARRY_CYCLES = 5000;
const RUNNING_OUT = 6;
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
      reach: 0,
      shoves: 0,
      visited: new Set(),
      advancedAt: info.date,
    });
}

/** Late in a drawn match, its last robots are worth more in the ranking than in one more attack. */
function holdsOn({ info, isOpposed }: Campaign): boolean {
  const isLate = info.date > info.cycles / 2 && info.health === Rules.ComputerHealth;
  return isOpposed && isLate && info.energy < SAVINGS;
}

/** A besieger that pins the zone cannot drain as well. One that will soon be spent needs relief. */
function needsHelp(campaign: Campaign, { report, touch, role, duty, missiles }: Robot): boolean {
  if (report === 'besieging') return touch === Matter.Robot || isLastTarget(campaign);
  return role === TROOPER && duty === 'attack' && missiles <= RUNNING_OUT && canRelieve(campaign);
}

/** The guard of the front goes to attack, when no one does or the attacker needs help. */
function isCalledUp(campaign: Campaign, guard: Robot): boolean {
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
function keepRanks(campaign: Campaign, robot: Robot): void {
  const isAhead = ({ x }: Robot): boolean => campaign.front * (x - robot.x) > 0;
  const isHome = robot.y === 0 && Math.abs(robot.x) < Rules.CameraRange / 2;
  const guard = guardsOf(campaign).find(isAhead);
  if (!guard || !isHome || robot.role !== TROOPER || robot.duty === 'guard') return;
  [guard.duty, robot.duty] = [robot.duty, guard.duty];
  guard.advancedAt = campaign.info.date;
}

/** A pioneer takes long to hammer an enemy. */
function isOverdue({ info }: Campaign, { advancedAt, touch }: Robot): boolean {
  return info.date - advancedAt > PATIENCE_CYCLES * (touch === Matter.Robot ? 2 : 1);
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

/** A plug is left where it is. With one on each side, or relief on its way, a far one is pulled. */
async function leadPlug(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, info, hurtAt } = campaign;
  const isShut = isPlugged(campaign, 1) && isPlugged(campaign, -1);
  const isLosing = isShut && (info.health < Rules.ComputerHealth || info.players > 2);
  const isDrained = info.date === hurtAt && Math.abs(robot.x) < THRESHOLD / 2;
  if ((isLosing || isDrained) && robot.missiles > 1) return letGo(computer, robot.id);
  if (robot.duty === 'guard') return;
  robot.duty = 'plug';
  const isReady = guardsOf(campaign).some(
    ({ x, missiles }) => robot.facing * x > THRESHOLD / 2 && missiles >= ARMED,
  );
  const isFar = distance(campaign.chart, HOME, robot) > 1.5 * THRESHOLD;
  const isFollowed = robot.facing === campaign.front && attackersOf(campaign).length > 0;
  if (isFar && (isFollowed || (isReady && isShut)))
    await dismiss(campaign, robot, 'the next trooper will take over');
}

/** The attack moves to the other side after too many setbacks, or when its own is plugged. */
function chooseFront(campaign: Campaign): void {
  const { front, setbacks } = campaign;
  const rear = -front as Way;
  if (attackersOf(campaign).length > 0 || isPlugged(campaign, rear)) return;
  if (setbacks < MOST_SETBACKS && !isPlugged(campaign, front)) return;
  campaign.front = rear;
  campaign.ambush = undefined;
  campaign.setbacks = 0;
}

async function lead(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, info } = campaign;
  const status = await readReport(computer, robot.id);
  if (status === undefined) {
    campaign.robots = campaign.robots.filter((other) => other !== robot);
    if (robot.duty !== 'guard') noteLoss(campaign, robot);
    return;
  }
  if (
    status.isAlerted &&
    !status.isPinning &&
    distance(campaign.chart, HOME, status) < 3 * THRESHOLD
  )
    campaign.raidedAt = info.date;
  Object.assign(robot, status);
  campaign.isOpposed ||= robot.isAlerted && robot.duty === 'attack';
  robot.hasFought ||= robot.touch === Matter.Robot && Math.abs(robot.x) > THRESHOLD;
  const inZone = isInZone(robot.x, robot.y);
  if (robot.isPinning) return leadPlug(campaign, robot);
  if (robot.duty === 'plug') Object.assign(robot, { duty: 'return', advancedAt: info.date });
  const holds = robot.role === TROOPER && hasFriendAhead(campaign, robot);
  // A gift holds a robot still, which is deadly for one that only runs through the zone.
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
  if (robot.report === 'busy') return;
  if (robot.duty === 'guard' && isCramped(campaign) && mustMakeWay(campaign))
    return dismiss(campaign, robot, 'no room to make way');
  if (robot.order) await debrief(campaign, robot);
  if (robot.duty === 'guard' && robot.report === 'unarmed' && robot.missiles === 0 && !inZone)
    return dismiss(campaign, robot, 'walled in, with no missile');
  keepRanks(campaign, robot);
  if (robot.duty === 'guard' && isCalledUp(campaign, robot)) {
    robot.duty =
      campaign.needsPioneer || robot.missiles < Rules.MaxMissiles - 1 ? 'return' : 'attack';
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
