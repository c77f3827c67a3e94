import { type Computer, type GameInfo, ITEM_COSTS, type Item } from '@bw/server-core';

/** Orders cannot be cancelled, so a short queue leaves the factory free for what is urgent. */
const OPEN_ORDERS = 4;

/**
 * Orders, in turn, the wanted items that are neither in stock nor on order. Items that are no use
 * without one another come as a lot, which waits until it can be paid for whole.
 */
export async function shop(
  computer: Computer,
  info: GameInfo,
  wanted: readonly (Item | readonly Item[])[],
): Promise<void> {
  const spare = [...info.stock];
  for (const item of info.orders) spare[item] = (spare[item] ?? 0) + 1;
  let { energy } = info;
  let open = info.orders.length;
  for (const lot of wanted) {
    const lacking = [lot].flat().filter((item) => !(spare[item]-- > 0));
    for (const item of lacking) energy -= ITEM_COSTS[item];
    if (energy < 0) return;
    for (const item of lacking) {
      if (open++ >= OPEN_ORDERS) return;
      await computer.orderItem(item);
    }
  }
}
