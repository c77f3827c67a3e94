// What the factory makes, and handing out missiles.
import { ITEM_COSTS, Item, Rules } from '@bw/server-core';
import { MINER } from '../bots/roles.ts';
import { halt, isInZone } from '../crew/robot.ts';
import { copies, shortfall } from '../crew/role.ts';
import { itemsToOrder, type Wish } from '../crew/shopping.ts';
import {
  attackersOf,
  type Campaign,
  forget,
  guardsOf,
  isCalm,
  isCramped,
  REFILL,
  type Robot,
} from './campaign.ts';
import { PIONEER, TROOPER } from './orders.ts';

/** Enough missiles to set out with. */
export const ARMED = 12;
/** With fewer missiles, a trooper spares the walls, and goes home if it can. */
export const RESERVE = 5;
/** Enough energy for a trooper with all its kit. */
const WEALTH = 550;
/** How long a miner is given before another is sent. */
const SHIFT_CYCLES = 30_000;
/** Time enough to make a robot, behind the orders that are open. */
const LAST_CYCLES = 3000;
const MISSILES = /* @__PURE__ */ copies(Item.Missile, Rules.MaxMissiles);

/** Whether there are, or can be, enough missiles for it to attack with. */
export function canArm({ info }: Campaign, { missiles }: Robot): boolean {
  const ordered = info.orders.filter((item) => item === Item.Missile).length;
  const affordable = info.energy / ITEM_COSTS[Item.Missile];
  return missiles + info.stock[Item.Missile] + ordered + affordable >= RESERVE;
}

/** Gifts wait for the robot to be in the zone. They are refused once enough are waiting. */
export async function topUp({ computer, info }: Campaign, robot: Robot): Promise<number> {
  const count = Math.min(Rules.MaxMissiles - robot.missiles, info.stock[Item.Missile]);
  for (let i = 0; i < count; i++) {
    if (!(await computer.giveToRobot(robot.id, Item.Missile)).ok) break;
  }
  return count;
}

/** Gives a robot in the zone what there is. True if that is all that it should wait for. */
export async function rearm(campaign: Campaign, robot: Robot): Promise<boolean> {
  const { info } = campaign;
  const given = await topUp(campaign, robot);
  const isMoreComing =
    info.orders.includes(Item.Missile) || info.energy >= ITEM_COSTS[Item.Missile];
  return (
    robot.missiles + given >= (isCalm(campaign) ? Rules.MaxMissiles : ARMED) ||
    (!isMoreComing && robot.missiles + given > 0)
  );
}

/** Such an attacker holds the front itself, and a guard would be in its way. */
function isByHome({ role, duty, x, y }: Robot): boolean {
  return role === TROOPER && (duty === 'return' || (Math.abs(x) < Rules.CameraRange && y === 0));
}

function needsRobot(campaign: Campaign): boolean {
  const { hasRadio, berth, info } = campaign;
  const guards = guardsOf(campaign).length;
  const attackers = attackersOf(campaign);
  if (hasRadio !== false && !isCramped(campaign))
    return guards + Number(attackers.some(isByHome)) < 2;
  // A guard that cannot make way would block the front, so a second is made only in need.
  const hasRoom = guards < 2 && !berth;
  const isRaided = hasRadio === false && !isCalm(campaign) && info.health < Rules.ComputerHealth;
  if (isRaided) return hasRoom && attackers.length < 2;
  return guards === 0 || (hasRoom && attackers.every(({ report }) => report === 'besieging'));
}

/** @param missing What the robot in the berth still lacks. */
export async function shop(campaign: Campaign, missing: readonly Item[] = []): Promise<void> {
  const { computer, info, robots, needsPioneer } = campaign;
  const { vital, rest } = shortfall(TROOPER);
  const isShort = robots.some((it) => it.role === TROOPER && !it.isPinning && it.missiles < REFILL);
  const parts = [...vital, ...rest.filter((part) => part !== Item.Missile)];
  // The robot comes last if it can, since it blocks the zone while it waits for its parts.
  const recruit = info.energy > WEALTH ? [...parts, Item.Robot] : [[...vital, Item.Robot]];
  const docked = robots.find(
    (it) => it.duty !== 'guard' && it.role === TROOPER && isInZone(it.x, it.y),
  );
  const wishes: (readonly Wish[] | undefined)[] = [
    missing,
    docked && MISSILES.slice(docked.missiles),
    isShort ? MISSILES.slice(0, 2 * RESERVE) : undefined,
    needsRobot(campaign) && robots.length < 5 ? recruit : undefined,
    needsPioneer && !robots.some(({ role }) => role === PIONEER) ? PIONEER.tools : undefined,
    robots.length > 0 ? MISSILES : undefined,
    // A whole kit in stock replaces a guard three times as fast.
    needsRobot(campaign) || info.energy < WEALTH ? undefined : [...vital, ...rest, Item.Hammer],
  ];
  // Robots break a tie, and one can stand in the zone.
  const isEnding = info.cycles - info.date < LAST_CYCLES && !campaign.berth;
  const items = isEnding ? itemsToOrder(info, [Item.Robot]) : itemsToOrder(info, ...wishes);
  for (const item of items) await computer.orderItem(item);
  if (items.length === 0 && isBroke(campaign)) await sendMiner(campaign);
}

/** The factory is idle, and no robot can earn anything. */
function isBroke({ info, robots, berth, minedAt }: Campaign): boolean {
  const canEarn = ({ id, role, missiles }: Robot): boolean =>
    id !== berth?.id && (role === PIONEER || missiles + info.stock[Item.Missile] > 0);
  return info.orders.length === 0 && info.date - minedAt > SHIFT_CYCLES && !robots.some(canEarn);
}

/** The last resort is the cheapest robot that digs. It is left to itself. */
async function sendMiner(campaign: Campaign): Promise<void> {
  const { computer, info, robots } = campaign;
  const robot = robots.find(({ x, y }) => isInZone(x, y)) ?? robots[0];
  const kit = robot ? [Item.Hammer] : [Item.Hammer, Item.Robot];
  for (const item of itemsToOrder(info, [kit])) await computer.orderItem(item);
  if (!robot || !isInZone(robot.x, robot.y) || info.stock[Item.Hammer] === 0) return;
  await halt(computer, robot.id);
  forget(campaign, robot);
  campaign.berth = { id: robot.id, role: MINER, sticks: 1 };
  campaign.minedAt = info.date;
}
