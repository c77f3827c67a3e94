import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  checkIsFileName,
  errorCode,
  fileError,
  isStandardOutput,
  UsageError,
} from '@private/shell';

/**
 * For a file that is saved beside a report. Fails now, and not after a long match, if
 * `writeFileAtomic` would be refused. It writes nothing.
 */
export function checkWritable(path: string): void {
  if (isStandardOutput(path))
    throw new UsageError(`${path} is the standard output, where the report goes: name a file`);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    if (existing) accessSync(path, constants.W_OK);
    else checkIsFileName(path);
    if (!existing || existing.isFile()) accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Makes a folder and those above it, and gives the topmost that was not there. */
export function makeFolder(path: string): string | undefined {
  try {
    return mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError(
      'make the folder',
      path,
      errorCode(error) === 'EEXIST' ? 'it is a file' : error,
    );
  }
}
