import { safeLines } from '@private/shell';

/** On the error stream, so that the output of `--json` stays JSON. */
export function warn(message: string): void {
  process.stderr.write(`${safeLines(message)}\n`);
}
