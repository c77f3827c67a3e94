// One command at a time changes a folder.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, fileError, makeFolder, writeFileAtomic } from '@private/shell';
import { privateFolderOf } from './paths.ts';

/** A tournament's folder while this command holds it. Names are paths within it. */
export interface Folder {
  readonly path: string;
  readonly privatePath: string;
  /** Removed when this command ends, or else by the next. */
  readonly staging: string;
  /** Throws if another command has taken the folder, as `write` and `remove` do. */
  checkHeld(): void;
  write(name: string, data: string | Uint8Array): void;
  remove(name: string): void;
  release(): Promise<void>;
}

/** The lock of a command that was killed or suspended lapses after this long. */
const LOCK_MS = 5000;
const LOCK_RETRY_MS = 250;
/**
 * Files are written under this, in a folder of the command's own, and then moved into place. The
 * next command removes it, which clears half-written files and makes a suspended one's writes fail.
 */
const STAGING = '.bw-staging';
const TAKEN = 'another command has used it while this one was suspended: run this one again';

function ignore(): void {}

async function lock(path: string): Promise<() => Promise<void>> {
  const lockfile = await import('proper-lockfile');
  // The library would die of a file that is too large, where Node gives an error that we can report.
  process.off('SIGXFSZ', ignore).on('SIGXFSZ', ignore);
  const pause = { minTimeout: LOCK_RETRY_MS, maxTimeout: LOCK_RETRY_MS };
  try {
    return await lockfile.lock(path, {
      lockfilePath: join(path, '.lock'),
      stale: LOCK_MS,
      retries: { ...pause, retries: (1.5 * LOCK_MS) / LOCK_RETRY_MS },
      // A machine that slept goes on, unless another command has come meanwhile.
      onCompromised: ignore,
    });
  } catch (error) {
    const cause = errorCode(error) === 'ELOCKED' ? 'another command is using it' : error;
    throw fileError('use', path, cause);
  }
}

export async function holdFolder(path: string): Promise<Folder> {
  const isNew = makeFolder(path) !== undefined;
  const unlock = await lock(path);
  const clearStaging = (): void => rmSync(join(path, STAGING), { recursive: true, force: true });
  const own = join(path, STAGING, randomUUID());
  clearStaging();
  makeFolder(own);
  function checkHeld(): void {
    if (!existsSync(own)) throw fileError('use', path, TAKEN);
  }
  return {
    path,
    privatePath: privateFolderOf(path),
    staging: own,
    checkHeld,
    write(name, data) {
      try {
        writeFileAtomic(join(own, 'next'), data);
        renameSync(join(own, 'next'), join(path, name));
      } catch (error) {
        checkHeld();
        throw fileError('write', join(path, name), (error as Error).cause ?? error);
      }
    },
    remove(name) {
      checkHeld();
      rmSync(join(path, name), { force: true });
    },
    async release() {
      if (existsSync(own)) clearStaging();
      await unlock().catch(ignore);
      if (isNew && readdirSync(path).length === 0) rmdirSync(path);
    },
  };
}
