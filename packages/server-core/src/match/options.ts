import type { Terrain } from '@bw/terrain';
import {
  checkArray,
  checkFunction,
  checkInteger,
  checkObject,
  checkString,
  isObject,
  throwBadArgument,
} from '@private/checks';
import type { EventOptions } from '../events.ts';
import { MAX_NAME_LENGTH, type Replay } from '../replay/replay.ts';
import { MAX_CYCLES } from '../rules.ts';
import type { Timings } from '../timings.ts';
import { checkWorld, createWorld, isDecided, type World } from '../world/world.ts';
import type { Bot } from './computer.ts';

/** A match in progress, between two rounds. */
export interface MatchProgress {
  readonly cycle: number;
  readonly cycles: number;
  /** The world now. Each call costs about as much as a round, so ask only for those you need. */
  world(): World;
  /** The replay so far. */
  replay(): Replay;
}

/** The part of an `AbortSignal` that a match uses. */
export interface StopSignal {
  readonly aborted: boolean;
  /** Lets a match that is waiting for a bot stop at once. */
  addEventListener(type: 'abort', listener: () => void): void;
  /** Called when the match ends. */
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** Options of {@link playMatch}. Give either `terrain` or `world`. */
export interface MatchOptions extends EventOptions {
  /** The map of a new match. Default: that of `world`. */
  readonly terrain?: Terrain;
  /** A world to play on from. Default: a new one, on `terrain`. */
  readonly world?: World;
  /** One for each player, in order. */
  readonly bots: readonly Bot[];
  /** The cycle on which time is up. With `world`, it replaces that world's. Default: that world's, or 420,000. */
  readonly cycles?: number;
  /** For a new match only. Default: `DEFAULT_TIMINGS`. */
  readonly timings?: Partial<Timings>;
  /**
   * For a new match only. With `false`, a bot can write to a robot only while its centre is in its
   * zone. Default: `true`.
   */
  readonly remoteWrites?: boolean;
  /** Kept in the replay, cut to 200 characters. Default: `player 0` and so on. */
  readonly names?: readonly string[];
  /**
   * Called after each round. The match waits for a promise that it returns, which is how a shell
   * lets timers, sockets and signals have their turn. Default: none.
   */
  readonly onRound?: (progress: MatchProgress) => unknown;
  /**
   * For real time: the round that ends on this cycle is played when the promise resolves, and no bot
   * is waited for. Default: lockstep.
   */
  readonly pace?: (cycle: number) => Promise<unknown>;
  /** Stops the match at the end of a round. The result holds what was played. Default: none. */
  readonly signal?: StopSignal;
}

export function firstWorld(options: MatchOptions): World {
  const { terrain, world, cycles, timings, remoteWrites } = checkObject('options', options);
  if (world === undefined && terrain === undefined)
    throwBadArgument(TypeError, 'terrain', 'a terrain, unless world is given', terrain);
  if (world === undefined)
    return createWorld({ terrain: terrain as Terrain, cycles, timings, remoteWrites });
  for (const [name, value] of Object.entries({ terrain, timings, remoteWrites })) {
    if (value !== undefined)
      throwBadArgument(TypeError, name, 'left out when world is given', value);
  }
  if (cycles === undefined) return checkWorld(world);
  checkInteger('cycles', cycles, checkWorld(world).cycle + 1, MAX_CYCLES);
  return { ...world, cycles, over: isDecided(world.internal.computers) };
}

export function checkOnePerPlayer<T>(
  name: string,
  list: readonly T[],
  players: number,
): readonly T[] {
  if (checkArray(name, list).length !== players)
    throwBadArgument(
      RangeError,
      `${name}.length`,
      `${players}, one for each site of the map`,
      list.length,
    );
  return list;
}

/** Checks all that `firstWorld` does not, and gives the players' names. */
export function checkPlayers(options: MatchOptions, players: number): string[] {
  const { bots, onRound, pace, signal } = options;
  for (const [race, bot] of checkOnePerPlayer('bots', bots, players).entries())
    checkFunction(`bots[${race}]`, bot);
  if (onRound !== undefined) checkFunction('onRound', onRound);
  if (pace !== undefined) checkFunction('pace', pace);
  if (signal !== undefined && !(isObject(signal) && typeof signal.addEventListener === 'function'))
    throwBadArgument(TypeError, 'signal', 'an AbortSignal', signal);
  const { names = bots.map((_, race) => `player ${race}`) } = options;
  return Array.from(checkOnePerPlayer('names', names, players), (name, race) =>
    checkString(`names[${race}]`, name).slice(0, MAX_NAME_LENGTH),
  );
}
