import { ByteReader } from '@private/bytes';
import type { ComputerRequest } from '../requests/types.ts';
import { ROUND_CYCLES } from '../rules.ts';
import { type Entry, readRound } from './log.ts';
import { checkReplay, type Replay } from './replay.ts';

/** A request that a player made in a recorded match. */
export interface RecordedRequest {
  /** The last cycle of its round, on which it was served or refused. */
  readonly cycle: number;
  readonly race: number;
  readonly request: ComputerRequest;
}

/** Those of one player, or else of all. */
export function* entriesOf(
  { start, internal }: Replay,
  race?: number,
): Generator<Entry & { cycle: number }, undefined> {
  const log = new ByteReader(internal.log);
  for (let cycle = start.cycle + ROUND_CYCLES; log.remaining > 0; cycle += ROUND_CYCLES) {
    for (const entry of readRound(log, start.players))
      if (race === undefined || entry.race === race) yield { cycle, ...entry };
  }
}

/**
 * Lists the requests of a replay, by cycle and then by player, without playing it.
 *
 * Given to {@link playRound} from `replay.start`, they play the same match. Refused requests are
 * listed. Malformed ones are not, since they change nothing and a replay does not keep their text.
 *
 * @group Replays
 * @throws A `TypeError` if `replay` is not a replay.
 * @example
 * ```ts
 * import { miner, raider } from '@bw/bots';
 * import { playMatch, replayRequests } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [miner, raider], cycles: 420 });
 * for (const { cycle, race, request } of replayRequests(replay)) console.log(cycle, race, request.type);
 * ```
 */
export function replayRequests(replay: Replay): Iterable<RecordedRequest> {
  checkReplay(replay);
  return {
    *[Symbol.iterator](): Generator<RecordedRequest> {
      for (const { cycle, race, request } of entriesOf(replay)) {
        if (request) yield { cycle, race, request };
      }
    },
  };
}
