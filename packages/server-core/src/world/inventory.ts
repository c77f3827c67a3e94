import { Item } from '@bw/r42-vm';
import type { ComputerState, Mutable } from './state.ts';

/** Every order that is paid for and not delivered: waiting for room, being made, then to come. */
export function openOrders(state: ComputerState): Item[] {
  const orders = [...state.orders];
  if (state.making !== Item.None) orders.unshift(state.making);
  if (state.robotWaiting) orders.unshift(Item.Robot);
  return orders;
}

/** The ids that are used, or that open orders will use. */
export function idsTaken(state: ComputerState): number {
  return state.robotsBorn + openOrders(state).filter((item) => item === Item.Robot).length;
}

export function changeStock(state: Mutable<ComputerState>, item: Item, change: number): void {
  state.stock = state.stock.with(item, state.stock[item] + change);
}
