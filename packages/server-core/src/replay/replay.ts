import { checkState, throwBadArgument } from '@private/checks';
import { ROUND_CYCLES } from '../rules.ts';
import type { World } from '../world/world.ts';
import type { Note } from './note.ts';

/** A replay keeps the hash of the world after every so many rounds. */
export const ROUNDS_PER_HASH = 100;
export const MAX_NAME_LENGTH = 200;
/** What each player's requests may take up in a replay. It bounds the memory of a match. */
export const MAX_LOG_BYTES_EACH: number = 16 * 1024 * 1024;

/** Not part of the API. */
export interface ReplayStore {
  /** The rounds, as `log.ts` writes them. */
  readonly log: Uint8Array;
  readonly hashes: readonly string[];
  readonly notes: readonly Note[];
}

/** All that is needed to play a match again without its bots. */
export interface Replay {
  /** The first world. A fork's does not have to be at cycle 0. */
  readonly start: World;
  /** The cycle on which the recording stops: the end of the match, unless it was cut short. */
  readonly lastCycle: number;
  /** The hash of the world on that cycle. */
  readonly hash: string;
  /** The players' names, by player. They are anybody's text: escape them. */
  readonly names: readonly string[];
  /** @internal */
  readonly internal: ReplayStore;
}

export function checkReplay(replay: Replay): Replay {
  const { log } = checkState(
    'replay',
    replay,
    'log',
    'a replay from playMatch or decodeReplay',
  ).internal;
  if (ArrayBuffer.isView(log)) return replay;
  return throwBadArgument(
    TypeError,
    'replay',
    'kept with encodeReplay, since JSON cannot hold it',
    replay,
  );
}

/** The whole rounds from the first world to a cycle. */
export function roundsTo(start: World, cycle: number): number {
  return Math.floor((cycle - start.cycle) / ROUND_CYCLES);
}
