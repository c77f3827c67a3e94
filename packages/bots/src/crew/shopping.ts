import { type GameInfo, ITEM_COSTS, type Item } from '@bw/server-core';

/** Orders cannot be cancelled, so a short queue leaves the factory free for what is urgent. */
const OPEN_ORDERS = 4;

/** Items that are no use without one another come as a lot, which is paid for whole or waits. */
export type Wish = Item | readonly Item[];

/** The wished-for items to order now, in turn: those that are neither in stock nor on order. */
export function itemsToOrder(info: GameInfo, ...lists: (readonly Wish[] | undefined)[]): Item[] {
  const room = OPEN_ORDERS - info.orders.length;
  const items: Item[] = [];
  if (room <= 0) return items;
  const spare = info.stock.slice();
  for (const item of info.orders) spare[item] = (spare[item] ?? 0) + 1;
  let { energy } = info;
  const add = (item: Item): void => {
    if (spare[item] > 0) {
      spare[item]--;
    } else {
      energy -= ITEM_COSTS[item];
      items.push(item);
    }
  };
  for (const wishes of lists) {
    if (wishes === undefined) continue;
    for (const wish of wishes) {
      const affordable = items.length;
      if (typeof wish === 'number') add(wish);
      else wish.forEach(add);
      if (energy < 0) return items.slice(0, affordable);
      if (items.length >= room) return items.slice(0, room);
    }
  }
  return items;
}
