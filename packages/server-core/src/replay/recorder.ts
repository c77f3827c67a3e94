import { ByteWriter } from '@private/bytes';
import type { ComputerRequest } from '../requests/types.ts';
import { hashWorld } from '../saved/hash.ts';
import type { Draft } from '../world/draft.ts';
import { sealWorld } from '../world/open.ts';
import type { World } from '../world/world.ts';
import { endRound, writeEntry } from './log.ts';
import type { Note, NoteContent } from './note.ts';
import { MAX_LOG_BYTES_EACH, type Replay, ROUNDS_PER_HASH, roundsTo } from './replay.ts';

/** A replay being written. */
export interface Recorder {
  readonly start: World;
  readonly names: readonly string[];
  readonly log: ByteWriter;
  readonly bytesByRace: number[];
  readonly hashes: string[];
  readonly notes: Note[];
  rounds: number;
}

export function startRecording(start: World, names: readonly string[]): Recorder {
  return {
    start,
    names,
    log: new ByteWriter(),
    bytesByRace: names.map(() => 0),
    hashes: [],
    notes: [],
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

/** After the last cycle it would be a race with the end of the match, so it is dropped. */
export function recordNote(
  { notes }: Recorder,
  draft: Draft,
  race: number,
  note: NoteContent,
): void {
  if (!draft.over) notes.push({ cycle: draft.cycle, race, ...note });
}

export function isRoundWhole(recorder: Recorder, draft: Draft): boolean {
  return roundsTo(recorder.start, draft.cycle) > recorder.rounds;
}

export function recordRoundEnd(recorder: Recorder, draft: Draft): void {
  endRound(recorder.log);
  if (++recorder.rounds % ROUNDS_PER_HASH === 0) recorder.hashes.push(hashWorld(sealWorld(draft)));
}

/** Within a cycle, notes come in the order in which the bots happen to run. */
function byCycleAndRace(a: Note, b: Note): number {
  return a.cycle - b.cycle || a.race - b.race;
}

export function replaySoFar({ start, names, log, hashes, notes }: Recorder, draft: Draft): Replay {
  const hash = hashWorld(sealWorld(draft));
  return {
    start,
    lastCycle: draft.cycle,
    hash,
    names,
    internal: { log: log.finish(), hashes: [...hashes], notes: notes.toSorted(byCycleAndRace) },
  };
}
