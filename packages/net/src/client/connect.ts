import type { Bot, Computer } from '@bw/server-core';
import { createComputer, messageOf } from '@bw/server-core/internal';
import { checkFunction } from '@private/checks';
import type { Goodbye } from '../protocol/messages.ts';
import { type ConnectOptions, dial } from './dial.ts';
import { createSocketLink } from './socket-link.ts';

/** The computer that `playMatch` gives to a bot, at the end of a connection. */
export interface RemoteComputer extends Computer {
  /** Resolves when the connection has ended, and says why it did. */
  readonly closed: Promise<Goodbye>;
}

/**
 * Takes a seat at a server, or rejects with the cause. It does not wait for the other players.
 *
 * @example
 * ```ts
 * const computer = await connect({ host: '127.0.0.1', port: 0 });
 * await computer.orderItem(Item.Robot);
 * computer.disconnect();
 * ```
 */
export async function connect(options: ConnectOptions = {}): Promise<RemoteComputer> {
  const link = createSocketLink(await dial(options));
  return Object.assign(createComputer(link), { closed: link.closed });
}

/**
 * Connects and plays a bot as `playMatch` would: when it returns or throws, it has disconnected.
 * What it throws during the match is told to the server, and then thrown again here.
 *
 * @example
 * ```ts
 * const [host, port] = process.argv.slice(2);
 * const { message } = await runBot(bot, { host, port: Number(port) });
 * ```
 */
export async function runBot(bot: Bot, options: ConnectOptions = {}): Promise<Goodbye> {
  checkFunction('bot', bot);
  const link = createSocketLink(await dial(options));
  try {
    await bot(createComputer(link));
  } catch (error) {
    // After the end, a rejected call is how a loop that never tests `over` stops.
    if (!link.isOver()) {
      link.close(messageOf(error));
      await link.closed;
      throw error;
    }
  }
  link.close();
  return link.closed;
}
