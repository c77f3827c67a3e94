import { fstatSync, writeFileSync } from 'node:fs';
import { fileError } from './errors.ts';

const STDOUT = 1;

/** Writes to the standard output, adding no line end. Prefer it to `process.stdout.write`. */
export function print(data: string | Uint8Array): void {
  try {
    // Into a file, Node's stream ignores a short write, which is how a disk first says it is full.
    if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, data);
    else process.stdout.write(data);
  } catch (error) {
    throw fileError('write', 'the output', error);
  }
}
