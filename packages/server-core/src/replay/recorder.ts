import { ByteWriter } from '@private/bytes';
import type { ComputerRequest } from '../requests/types.ts';
import { hashWorld } from '../saved/hash.ts';
import type { Draft } from '../world/draft.ts';
import { sealWorld } from '../world/open.ts';
import type { World } from '../world/world.ts';
import { endRound, writeEntry } from './log.ts';
import { MAX_LOG_BYTES_EACH, type Replay, ROUNDS_PER_HASH, roundsTo } from './replay.ts';

/** A replay being written. */
export interface Recorder {
  readonly start: World;
  readonly names: readonly string[];
  readonly log: ByteWriter;
  readonly bytesByRace: number[];
  readonly hashes: string[];
  rounds: number;
}

export function startRecording(start: World, names: readonly string[]): Recorder {
  return {
    start,
    names,
    log: new ByteWriter(),
    bytesByRace: names.map(() => 0),
    hashes: [],
    rounds: 0,
  };
}

/** Says whether the player may go on asking. */
export function recordRequest(
  { log, bytesByRace }: Recorder,
  race: number,
  request: ComputerRequest | undefined,
  ok: boolean,
): boolean {
  const before = log.length;
  writeEntry(log, race, request, ok);
  bytesByRace[race] += log.length - before;
  return bytesByRace[race] <= MAX_LOG_BYTES_EACH;
}

export function isRoundWhole(recorder: Recorder, draft: Draft): boolean {
  return roundsTo(recorder.start, draft.cycle) > recorder.rounds;
}

export function recordRoundEnd(recorder: Recorder, draft: Draft): void {
  endRound(recorder.log);
  if (++recorder.rounds % ROUNDS_PER_HASH === 0) recorder.hashes.push(hashWorld(sealWorld(draft)));
}

export function replaySoFar({ start, names, log, hashes }: Recorder, draft: Draft): Replay {
  const hash = hashWorld(sealWorld(draft));
  return {
    start,
    lastCycle: draft.cycle,
    hash,
    names,
    internal: { log: log.finish(), hashes: [...hashes] },
  };
}
