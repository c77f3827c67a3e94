import { accessSync, appendFileSync, constants, lstatSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeAtomically from 'write-file-atomic';
import { fileError } from './errors.ts';
import { print } from './output.ts';

const STANDARD_OUTPUT = /^(-|\/dev\/stdout|\/dev\/fd\/1|\/proc\/self\/fd\/1)$/;
const OPEN_DESCRIPTOR = /^\/(dev\/stderr|dev\/fd\/\d+|proc\/self\/fd\/\d+)$/;

export function isStandardOutput(path: string): boolean {
  return STANDARD_OUTPUT.test(path);
}

/** Whether a write goes into what is there, such as a pipe or a device, and replaces no file. */
export function isWrittenInPlace(path: string): boolean {
  if (OPEN_DESCRIPTOR.test(path)) return true;
  const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return exists && !statSync(path, { throwIfNoEntry: false })?.isFile();
}

/** Throws the system's error if `path` cannot be written. It writes nothing. */
export function checkAccess(path: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  if (path === '' || path.endsWith('/')) throw new Error('it is not the name of a file');
  // Renaming would get round a file that its owner made read-only.
  if (existing) accessSync(path, constants.W_OK);
  if (!isWrittenInPlace(path)) accessSync(dirname(path), constants.W_OK);
}

/**
 * Writes a file whole, or leaves it as it was and throws a `UserError`. A link stays a link, and a
 * file keeps its permissions. Pipes and devices are simply written to, and `-` is the standard
 * output. It is synchronous, so that it can run in a signal or exit handler.
 */
export function writeFileAtomic(path: string, data: string | Uint8Array): void {
  if (isStandardOutput(path)) {
    print(data);
    return;
  }
  try {
    checkAccess(path);
    if (isWrittenInPlace(path)) appendFileSync(path, data);
    // The library ignores a short write, so on a full disk it would keep half of what it is given.
    else writeAtomically.sync(path, '', { tmpfileCreated: (file) => writeFileSync(file, data) });
  } catch (error) {
    throw fileError('write', path, error);
  }
}
