import { decodeReplay, decodeWorld, type Replay, type World } from '@bw/server-core';
import { readFileBounded, UsageError } from '@private/shell';
import { accepted, kindOf, MAX_FILE_BYTES } from '@private/shell/game-files';

export function readReplay(path: string): Replay {
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  return accepted(path, bytes, 'a replay', decodeReplay(bytes)).replay;
}

/** Either kind of file that a match can go on from. */
export function readReplayOrWorld(path: string): { replay: Replay } | { world: World } {
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  const wanted = 'a replay or a saved world';
  return kindOf(bytes) === 'a saved world'
    ? accepted(path, bytes, wanted, decodeWorld(bytes))
    : accepted(path, bytes, wanted, decodeReplay(bytes));
}

/** Refuses the value of a flag such as `--at` when the replay does not reach it. */
export function checkCycleOf({ start, lastCycle }: Replay, flag: string, cycle: number): number {
  if (cycle >= start.cycle && cycle <= lastCycle) return cycle;
  throw new UsageError(
    `${flag} must be from ${start.cycle} to ${lastCycle} for this replay, got ${cycle}`,
  );
}
