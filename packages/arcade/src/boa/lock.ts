import { errorCode, safeText, UserError } from '@private/shell';
import lockfile from 'proper-lockfile';

/** A lock is held for milliseconds, so one this old was left by a process that was killed. */
const STALE_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 10;
const MOST_TRIES = (2 * STALE_MILLISECONDS) / RETRY_MILLISECONDS;

/** The library retries only when asynchronous, and a record is saved as the process exits. */
function waitForLock(path: string): () => void {
  const never = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  for (let tries = 1; ; tries++) {
    try {
      return lockfile.lockSync(path, { realpath: false, stale: STALE_MILLISECONDS });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
      if (tries === MOST_TRIES)
        throw new UserError(`${safeText(path)}.lock is never let go: delete it`);
    }
    Atomics.wait(never, 0, 0, RETRY_MILLISECONDS);
  }
}

/** Runs `work` while no other process does for that file. */
export function withLock(path: string, work: () => void): void {
  const release = waitForLock(path);
  try {
    work();
  } finally {
    release();
  }
}
