// What the factory makes, and handing out missiles.
import { ITEM_COSTS, Item, Rules } from '@bw/server-core';
import { MINER } from '../bots/roles.ts';
import { canGet } from '../crew/dock.ts';
import { halt, isInZone } from '../crew/robot.ts';
import { copies, type Role, shortfall } from '../crew/role.ts';
import { itemsToOrder, type Wish } from '../crew/shopping.ts';
import { type Campaign, REFILL, type Robot } from './campaign.ts';
import { PIONEER, TROOPER } from './orders.ts';

/** Enough missiles for an attacker to set out with, and for a guard. */
export const ARMED = 12;
const READY = 9;
/** With fewer missiles, a trooper fires only at walls that block it, and goes home if it can. */
export const RESERVE = 5;
/** Enough energy for a trooper with all its kit. */
const KIT_ENERGY = 550;
/** How long a miner is given before another is sent. */
const MINER_CYCLES = 30_000;
/** A gift holds a robot still, so a guard gets few at a time and can still dodge. */
const GIFTS_PER_TURN = 6;
const OPENING_CYCLES = 12_000;
const MISSILES = /* @__PURE__ */ copies(Item.Missile, Rules.MaxMissiles);

/** Whether there are, or can be, enough missiles for it to attack with. */
export function canArm({ info }: Campaign, { missiles }: Robot): boolean {
  const ordered = info.orders.filter((item) => item === Item.Missile).length;
  const affordable = info.energy / ITEM_COSTS[Item.Missile];
  return missiles + info.stock[Item.Missile] + ordered + affordable >= RESERVE;
}

/** Whether it stands in the zone with too few missiles to set out. */
export function isUnready({ x, y, missiles }: Robot): boolean {
  return isInZone(x, y) && missiles < READY;
}

/** Gives a robot in the zone what it lacks of the stock, and returns the number of missiles. */
export async function topUp({ computer, info }: Campaign, robot: Robot): Promise<number> {
  const most = robot.duty === 'guard' ? GIFTS_PER_TURN : Infinity;
  const count = Math.min(Rules.MaxMissiles - robot.missiles, info.stock[Item.Missile], most);
  if (!robot.hasStun && info.stock[Item.Stun] > 0) await computer.giveToRobot(robot.id, Item.Stun);
  for (let i = 0; i < count; i++) await computer.giveToRobot(robot.id, Item.Missile);
  return count;
}

/** Tops up an attacker. True once it has nothing more to wait for. */
export async function rearm(campaign: Campaign, robot: Robot): Promise<boolean> {
  const { info } = campaign;
  const missiles = robot.missiles + (await topUp(campaign, robot));
  if (!robot.hasStun && canGet(info, Item.Stun)) return false;
  const enough = campaign.isCalm ? Rules.MaxMissiles : ARMED;
  return missiles >= enough || (missiles > 0 && !canGet(info, Item.Missile));
}

/** The first guards start without their stun rays, so as to be ready for the earliest attacks. */
export function kitOf({ info }: Campaign): Role {
  return info.date < OPENING_CYCLES ? { ...TROOPER, tools: [Item.Launch] } : TROOPER;
}

/** An attacker near home defends the front, and a second guard would be in its way. */
function isByHome({ role, duty, x, y }: Robot): boolean {
  return role === TROOPER && (duty === 'return' || (Math.abs(x) < Rules.CameraRange && y === 0));
}

function needsRobot(campaign: Campaign): boolean {
  const { hasRemoteWrites, berth, info, attackers } = campaign;
  const guards = campaign.guards.length;
  if (hasRemoteWrites !== false && !campaign.isCramped)
    return guards + Number(attackers.some(isByHome)) < 2;
  // A guard that cannot make way would block the front, so a second is made only in need.
  const hasRoom = guards < 2 && !berth;
  const isRaided =
    hasRemoteWrites === false && !campaign.isCalm && info.health < Rules.ComputerHealth;
  if (isRaided) return hasRoom && attackers.length < 2;
  return guards === 0 || (hasRoom && attackers.every(({ report }) => report === 'besieging'));
}

/** @param missing What the robot in the berth still lacks. */
export async function shop(campaign: Campaign, missing: readonly Item[] = []): Promise<void> {
  const { computer, info, robots, needsPioneer } = campaign;
  const { vital, rest } = shortfall(kitOf(campaign));
  const troopers = robots.filter(({ role, isPinning }) => role === TROOPER && !isPinning);
  const isShort = troopers.some((it) => it.missiles < REFILL || isUnready(it));
  const parts = [...vital, ...rest.filter((part) => part !== Item.Missile)];
  const isRaided = campaign.raidSide && !campaign.isCalm;
  const isZoneNeeded = isRaided && campaign.guards.some((it) => campaign.lacksRoom(it));
  // The robot comes last if it can, since it blocks the zone while it waits for its parts.
  const body = isZoneNeeded ? [] : [Item.Robot];
  const recruit = info.energy > KIT_ENERGY ? [...parts, ...body] : [[...vital, Item.Robot]];
  const docked = troopers.find(({ duty, x, y }) => duty !== 'guard' && isInZone(x, y));
  const wishes: (readonly Wish[] | undefined)[] = [
    missing,
    docked && MISSILES.slice(docked.missiles),
    isShort ? MISSILES.slice(0, REFILL) : undefined,
    needsRobot(campaign) && robots.length < 5 ? recruit : undefined,
    needsPioneer && !robots.some(({ role }) => role === PIONEER) ? PIONEER.tools : undefined,
    robots.length > 0 ? MISSILES : undefined,
    troopers.filter(({ hasStun }) => !hasStun).map(() => Item.Stun),
    // A whole kit in stock replaces a guard three times as fast.
    needsRobot(campaign) || info.energy < KIT_ENERGY ? undefined : [...vital, ...rest, Item.Hammer],
  ];
  const items = itemsToOrder(info, ...wishes);
  for (const item of items) await computer.orderItem(item);
  if (items.length === 0 && hasNoIncome(campaign)) await sendMiner(campaign);
}

/** The factory is idle, and no robot can earn anything. */
function hasNoIncome({ info, robots, berth, minedAt }: Campaign): boolean {
  const canEarn = ({ id, role, missiles }: Robot): boolean =>
    id !== berth?.id && (role === PIONEER || missiles + info.stock[Item.Missile] > 0);
  return info.orders.length === 0 && info.date - minedAt > MINER_CYCLES && !robots.some(canEarn);
}

/** The last resort is the cheapest robot that digs. It is left to itself. */
async function sendMiner(campaign: Campaign): Promise<void> {
  const { computer, info, robots } = campaign;
  const robot = robots.find(({ x, y }) => isInZone(x, y)) ?? robots[0];
  const kit = robot ? [Item.Hammer] : [Item.Hammer, Item.Robot];
  for (const item of itemsToOrder(info, [kit])) await computer.orderItem(item);
  if (!robot || !isInZone(robot.x, robot.y) || info.stock[Item.Hammer] === 0) return;
  await halt(computer, robot.id);
  campaign.forget(robot);
  campaign.berth = { id: robot.id, role: MINER, sticks: 1 };
  campaign.minedAt = info.date;
}
