import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkIsFileName, fileError, isStandardOutput, UsageError } from '@private/shell';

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
