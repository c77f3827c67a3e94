import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { run } from '../src/run.ts';
import { ROOT } from '../src/workspace.ts';
import { asUser, install } from './project.ts';

/** Its golden files include those of every release before it. */
const LATEST_RELEASE = '74c2d5d';

let folder: string;

beforeAll(() => {
  folder = install(inject('scratch'), Object.values(inject('tarballs')));
});

test('every golden file of the latest release is unchanged, wherever it has moved', () => {
  const golden = run(['git', 'ls-tree', '-r', LATEST_RELEASE])
    .split('\n')
    .filter((line) => line.includes('/golden/'));
  const paths = run(['git', 'ls-files', '*/golden/*']).trim().split('\n');
  const hashes = run(['git', 'hash-object', ...paths]);
  expect(golden).not.toEqual([]);
  expect(golden.filter((line) => !hashes.includes(line.split(/\s/)[2]))).toEqual([]);
});

// The build rewrites the engine's bindings, so tests of the sources do not speak for it.
test.each(['await import', 'require'])('the golden replays verify, through %s', (load) => {
  const golden = join(ROOT, 'packages/server-core/test/golden');
  const replays = readdirSync(golden, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(replay|bwr)$/.test(file))
    .map((file) => join(golden, file));
  const script = `(async () => {
    const { decodeReplay, verifyReplay } = ${load}('@bw/server-core');
    for (const file of process.argv.slice(1))
      console.log(verifyReplay(decodeReplay(require('fs').readFileSync(file)).replay).ok);
  })()`;
  const printed = asUser([process.execPath, '--eval', script, ...replays], folder);
  expect(replays.length).toBeGreaterThan(1);
  expect(printed).toBe('true\n'.repeat(replays.length));
});
