import { join } from 'node:path';
import { expect } from 'vitest';
import { run } from '../src/run.ts';
import { ROOT } from '../src/workspace.ts';

/** publint, down to its suggestions, and are-the-types-wrong in every mode of resolution. */
export function lintTarball(tarball: string): void {
  const bin = (name: string): string => join(ROOT, 'node_modules/.bin', name);
  expect(run([bin('publint'), 'run', tarball, '--strict'])).toContain('All good!');
  run([bin('attw'), tarball, '--no-definitely-typed']);
}
