import { mkdirSync, rmSync, statSync } from 'node:fs';
import { errorCode } from '@private/shell';

/** A lock is held for milliseconds, so one this old was left by a process that was killed. */
const STALE_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 10;

function tryToTake(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
  const takenAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  if (Math.abs(Date.now() - takenAt) > STALE_MILLISECONDS)
    rmSync(lock, { recursive: true, force: true });
  return false;
}

/** Runs `work` while no other process does for that file. It blocks, so it can run during exit. */
export function withLock(path: string, work: () => void): void {
  const lock = `${path}.lock`;
  const never = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  while (!tryToTake(lock)) Atomics.wait(never, 0, 0, RETRY_MILLISECONDS);
  try {
    work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}
