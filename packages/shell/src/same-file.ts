import { statSync } from 'node:fs';
import { UsageError } from './errors.ts';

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
  const identity = output === '-' ? undefined : identityOf(output);
  if (identity !== undefined && inputs.some((input) => input && identityOf(input) === identity))
    throw new UsageError(`${output} is an input of this command: write to another file`);
}
