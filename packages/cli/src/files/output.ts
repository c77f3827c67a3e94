// A command replaces only what it could have written itself.
import { statSync } from 'node:fs';
import {
  checkAccess,
  checkNotAnInput,
  fileError,
  isStandardOutput,
  isWrittenInPlace,
  readFileBounded,
  UsageError,
} from '@private/shell';
import { type FileKind, kindOf, MAX_FILE_BYTES } from '@private/shell/game-files';
import { Option } from 'commander';

export interface ForceFlag {
  readonly force?: boolean;
}

export function forceOption(): Option {
  return new Option('--force', 'write over a file that would otherwise be refused');
}

interface Output extends ForceFlag {
  readonly kind: FileKind;
  readonly inputs: readonly (string | undefined)[];
  /** People paint over maps, so being a PNG is not enough for a file to be replaced. */
  readonly isOwnPicture?: (bytes: Buffer) => boolean;
}

/** Fails now, and not after a long match, if `path` cannot or must not be written. */
export function checkOutput(path: string, { kind, inputs, force, isOwnPicture }: Output): void {
  if (isStandardOutput(path)) return;
  try {
    checkAccess(path);
  } catch (error) {
    throw fileError('write', path, error);
  }
  if (force || isWrittenInPlace(path) || !statSync(path, { throwIfNoEntry: false })?.size) return;
  checkNotAnInput(path, inputs);
  const bytes = readFileBounded(path, MAX_FILE_BYTES);
  if (kind === 'a PNG picture' ? isOwnPicture?.(bytes) : kindOf(bytes) === kind) return;
  const cause = kindOf(bytes) === kind ? 'may be a painted map' : `is not ${kind}`;
  throw new UsageError(`${path} exists and ${cause}: name another file, or add --force`);
}

/** For a file that is saved beside a report. */
export function checkSideOutput(path: string, output: Output): void {
  if (isStandardOutput(path))
    throw new UsageError(`${path} is the standard output, where the report goes: name a file`);
  checkOutput(path, output);
}
