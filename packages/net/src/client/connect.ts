import type { Bot, Computer } from '@bw/server-core';
import { createComputer } from '@bw/server-core/internal';
import { checkFunction } from '@private/checks';
import type { Goodbye } from '../protocol/messages.ts';
import { type ConnectOptions, dial } from './dial.ts';
import { createSocketLink, playBot } from './socket-link.ts';

/** The computer that `playMatch` gives to a bot, at the end of a connection. */
export interface RemoteComputer extends Computer {
  /** Resolves when the connection has ended, and says why it did. */
  readonly closed: Promise<Goodbye>;
}

/**
 * Takes a seat at a server, without waiting for the other players.
 *
 * @group Join a match
 * @throws As a rejection, an error whose `code` is `no-server` or `refused`, or a `TypeError` or
 * `RangeError` that names the option at fault.
 * @example
 * ```ts
 * import { connect, serve } from '@bw/net';
 * import { Item } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1, players: 1 });
 * const server = await serve({ terrain, cycles: 4200, port: 'any' });
 *
 * const computer = await connect({ host: '127.0.0.1', port: server.port });
 * await computer.orderItem(Item.Robot);
 * computer.disconnect();
 * console.log((await server.result).standings[0].robots); // 1
 * ```
 */
export async function connect(options: ConnectOptions = {}): Promise<RemoteComputer> {
  const link = createSocketLink(await dial(options));
  return Object.assign(createComputer(link), { closed: link.closed });
}

/**
 * Connects and plays a bot as `playMatch` would.
 *
 * When the bot returns or throws, it has disconnected.
 *
 * @group Join a match
 * @throws What {@link connect} does, or what the bot threw during the match, which the server is told.
 * @example
 * ```ts
 * import { runBot, serve } from '@bw/net';
 * import { type Bot } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = async (computer) => {
 *   while (!computer.over) await computer.readGameInfo();
 * };
 * const terrain = generateTerrain({ seed: 1, players: 1 });
 * const { port, result } = await serve({ terrain, cycles: 420, port: 'any' });
 *
 * console.log((await runBot(bot, { port })).reason); // match-over
 * await result;
 * ```
 */
export async function runBot(bot: Bot, options: ConnectOptions = {}): Promise<Goodbye> {
  checkFunction('bot', bot);
  return playBot(bot, await dial(options));
}
