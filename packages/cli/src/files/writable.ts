import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, fileError, UsageError } from '@private/shell';

/** Fails now, and not after a long match, if `writeFileAtomic` would be refused. It writes nothing. */
export function checkWritable(path: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    if (existing) accessSync(path, constants.W_OK);
    else if (path === '' || path.endsWith('/')) throw new Error('it is not the name of a file');
    if (!existing || existing.isFile()) accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Refuses an output that is one of the command's inputs, under any name. */
export function checkNotAnInput(output: string, inputs: readonly (string | undefined)[]): void {
  const identity = identityOf(output);
  if (identity !== undefined && inputs.some((input) => input && identityOf(input) === identity))
    throw new UsageError(`${output} is an input of this command: write to another file`);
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
