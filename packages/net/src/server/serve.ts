import {
  type Bot,
  createWorld,
  type MatchOptions,
  type MatchResult,
  playMatch,
  type WorldOptions,
} from '@bw/server-core';
import { checkArray, checkFunction, checkInteger, checkObject } from '@private/checks';
import { listen } from './listen.ts';
import type { ServerOptions } from './options.ts';
import { checkSpeed } from './real-time.ts';

/** Options of {@link serve}: those of `playMatch`, with clients in place of bots. */
export interface ServeOptions extends ServerOptions, Omit<MatchOptions, 'bots' | 'pace'> {
  /** Bots of this process, which take the last seats. They have no budget. Default: none. */
  readonly opponents?: readonly Bot[];
  /**
   * `true` plays 420 cycles a second and waits for nobody, and a number plays that multiple of it.
   * Thinking then has no budget unless one is given. Default: lockstep.
   */
  readonly realTime?: boolean | number;
}

/** A match that waits for its clients, or is being played. */
export interface Server {
  readonly host: string;
  /** The relative port to give to clients. */
  readonly port: number;
  /** Resolves when the match has ended, or `signal` has stopped it, and the port is free again. */
  readonly result: Promise<MatchResult>;
}

/**
 * Serves one match over TCP, and resolves as soon as clients can connect.
 *
 * A client that breaks the protocol or a budget is disconnected, its robots play on, and its outcome
 * says why.
 *
 * @group Host a match
 * @throws As a rejection, an error whose `code` is `port-busy` or `cannot-listen`, or a `TypeError` or
 * `RangeError` that names the option at fault.
 * @example
 * ```ts
 * import { runBot, serve } from '@bw/net';
 * import { type Bot } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = async (computer) => {
 *   while (!computer.over) await computer.readGameInfo();
 * };
 * const terrain = generateTerrain({ seed: 1 });
 * const server = await serve({ terrain, cycles: 420, port: 'any', opponents: [bot] });
 * await runBot(bot, { port: server.port }); // usually in another process
 * const { standings, outcomes, replay } = await server.result;
 * ```
 */
export async function serve(options: ServeOptions): Promise<Server> {
  const { opponents = [], realTime = false, terrain, signal } = checkObject('options', options);
  const speed = typeof realTime === 'boolean' ? Number(realTime) : checkSpeed('realTime', realTime);
  const world = options.world ?? createWorld({ terrain } as WorldOptions);
  const players = checkInteger('world.players', world.players, 1);
  checkInteger('opponents.length', checkArray('opponents', opponents).length, 0, players - 1);
  for (const [place, bot] of opponents.entries()) checkFunction(`opponents[${place}]`, bot);
  const { thinkMs = speed > 0 ? Infinity : undefined } = options;

  const listener = await listen({ ...options, thinkMs, seats: players - opponents.length });
  const match = playMatch({
    ...options,
    bots: [...listener.bots, ...opponents],
    pace: speed > 0 ? listener.realTime({ speed, signal }) : undefined,
  });
  const result = match.finally(listener.close);
  // `playMatch` refuses bad options before it waits for anything: report those here, not later.
  await Promise.race([match, undefined]).catch(() => result);
  return { host: listener.host, port: listener.port, result };
}
