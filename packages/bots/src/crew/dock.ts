// Fitting out the robot that stands in the zone.
import { type Computer, type GameInfo, ITEM_COSTS, type Item } from '@bw/server-core';
import { hasSticks, readStatus, start } from './robot.ts';
import { type Role, shortfall, sticksOf } from './role.ts';

/** A halted robot in the zone. */
export interface Berth {
  readonly id: number;
  readonly role: Role;
  /** It has at least this many. */
  sticks: number;
}

async function countSticks(computer: Computer, berth: Berth): Promise<number> {
  const wanted = sticksOf(berth.role);
  while (berth.sticks < wanted && (await hasSticks(computer, berth.id, berth.sticks + 1)))
    berth.sticks++;
  return berth.sticks;
}

/** Whether an item is in stock, on order or affordable. */
export function canGet(info: GameInfo, item: Item): boolean {
  return info.stock[item] > 0 || info.orders.includes(item) || info.energy >= ITEM_COSTS[item];
}

/**
 * Fits what is in stock, and gives the parts that the robot lacked when `info` was read. Once it
 * is ready its program is started, and the answer is `undefined`, as it is for a dead robot.
 */
export async function fitOut(
  computer: Computer,
  info: GameInfo,
  berth: Berth,
): Promise<Item[] | undefined> {
  const { id, role } = berth;
  const status = await readStatus(computer, id);
  if (status === undefined) return undefined;
  for (const tool of status.tools) {
    if (!role.tools.includes(tool)) await computer.takeFromRobot(id, tool);
  }
  const { vital, rest } = shortfall(role, {
    ...status,
    sticks: await countSticks(computer, berth),
  });
  // A poor computer sends the robot out to earn the rest.
  const isReady = vital.length === 0 && (rest.length === 0 || !canGet(info, rest[0]));
  // One that left the zone before it was halted cannot be given anything.
  if (isReady || !status.inZone) {
    await start(computer, id, role);
    return undefined;
  }
  const missing = [...vital, ...rest];
  const stock = [...info.stock];
  for (const part of missing) {
    if (stock[part]-- > 0) await computer.giveToRobot(id, part);
  }
  return missing;
}
