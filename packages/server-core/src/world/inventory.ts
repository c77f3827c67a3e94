// What a computer has ordered, and what it has in stock.
import { Item } from '@bw/r42-vm';
import { cached } from '../shortcuts/caches.ts';
import { FACTORIES, TRANSFERS, wake, wakePhase } from '../shortcuts/schedule.ts';
import type { Draft, DraftComputer } from './draft.ts';
import type { ComputerState } from './state.ts';

type Factory = Pick<ComputerState, 'orders' | 'making' | 'robotWaiting' | 'robotsBorn'>;

/** Every order that is paid for and not delivered: waiting for room, being made, then to come. */
export function openOrders({ orders, making, robotWaiting }: Factory): Item[] {
  const open: Item[] = [];
  if (robotWaiting) open.push(Item.Robot);
  if (making !== Item.None) open.push(making);
  for (const item of orders) open.push(item);
  return open;
}

/** The ids that are used, or that open orders will use. */
export function idsTaken(factory: Factory): number {
  return factory.robotsBorn + openOrders(factory).filter((item) => item === Item.Robot).length;
}

export function setOrders(draft: Draft, computer: DraftComputer, orders: readonly Item[]): void {
  cached(computer).orders = orders;
  wakePhase(cached(draft), FACTORIES);
}

export function changeStock(
  draft: Draft,
  computer: DraftComputer,
  item: Item,
  change: number,
): void {
  cached(computer).stock = computer.stock.with(item, computer.stock[item] + change);
  for (const robot of cached(draft).robots) {
    if (robot.owner === computer) wake(cached(draft), TRANSFERS, robot);
  }
}
