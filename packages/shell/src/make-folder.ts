import { mkdirSync } from 'node:fs';
import { errorCode, fileError } from './errors.ts';

/** Makes a folder and those above it, and gives the topmost that was not there. */
export function makeFolder(path: string, mode?: number): string | undefined {
  try {
    return mkdirSync(path, { recursive: true, mode });
  } catch (error) {
    const cause = errorCode(error) === 'EEXIST' ? 'it is a file' : error;
    throw fileError('make the folder', path, cause);
  }
}
