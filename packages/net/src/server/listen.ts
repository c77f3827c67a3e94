import type { Listener, ListenOptions } from './listener.ts';
import { openListener } from './open-listener.ts';

/**
 * Opens a port whose clients are bots like any other, for those who call `playMatch` themselves.
 *
 * {@link serve} is the short way.
 *
 * @group Host a match
 * @throws As a rejection, an error whose `code` is `port-busy` or `cannot-listen`, or a `TypeError` or
 * `RangeError` that names the option at fault.
 * @example
 * ```ts
 * import { listen, runBot } from '@bw/net';
 * import { type Bot, playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = async (computer) => {
 *   while (!computer.over) await computer.readGameInfo();
 * };
 * const listener = await listen({ seats: 1, port: 'any' });
 * const client = runBot(bot, { port: listener.port }); // usually in another process
 * try {
 *   const terrain = generateTerrain({ seed: 1 });
 *   await playMatch({ terrain, bots: [bot, listener.bots[0]], cycles: 420 });
 * } finally {
 *   await listener.close();
 * }
 * await client;
 * ```
 */
export function listen(options: ListenOptions): Promise<Listener> {
  return openListener(options);
}
