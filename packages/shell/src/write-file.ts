import {
  accessSync,
  appendFileSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { fileError } from './errors.ts';
import { print } from './output.ts';

const STANDARD_OUTPUT = /^(-|\/dev\/stdout|\/dev\/fd\/1|\/proc\/self\/fd\/1)$/;
const OPEN_DESCRIPTOR = /^\/(dev\/stderr|dev\/fd\/\d+|proc\/self\/fd\/\d+)$/;
/** The library adds 11 bytes to name its temporary file, and a name has at most 255. */
const LONGEST_PLAIN_NAME = 244;

export function isStandardOutput(path: string): boolean {
  return STANDARD_OUTPUT.test(path);
}

/** Where a chain of links ends, even if nothing is there yet. `statSync` has ruled out a loop. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

function replace(target: string, data: string | Uint8Array, mode: number | undefined): void {
  const isLong = Buffer.byteLength(basename(target)) > LONGEST_PLAIN_NAME;
  const name = isLong ? join(dirname(target), `.${crypto.randomUUID()}`) : target;
  // Only now: it loads Node's cryptography, and most commands write no file.
  const require = createRequire(import.meta.url);
  const writeAtomically = require('write-file-atomic') as typeof import('write-file-atomic');
  // The library writes once and ignores the count, so on a full disk it would keep half a file.
  writeAtomically.sync(name, '', { mode, tmpfileCreated: (path) => writeFileSync(path, data) });
  if (isLong) renameSync(name, target);
}

export function checkIsFileName(path: string): void {
  if (path === '' || path.endsWith('/')) throw new Error('it is not the name of a file');
}

function writeAnywhere(path: string, data: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) checkIsFileName(path);
  if (OPEN_DESCRIPTOR.test(path) || (existing && !existing.isFile())) {
    appendFileSync(path, data);
    return;
  }
  // Renaming would get round a file that its owner made read-only.
  if (existing) accessSync(path, constants.W_OK);
  replace(followLinks(path), data, existing?.mode);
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
    writeAnywhere(path, data);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
