import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { findTool, repositoryPath, scratchFolder } from '@private/testing';
import { build } from 'tsup';
import { afterAll, beforeAll, expect, test } from 'vitest';

const hasShell = findTool('sh', 'dash') !== undefined;
const it = test.skipIf(!hasShell);

// In the repository, where the command finds its dependencies.
mkdirSync(repositoryPath('.scratch'), { recursive: true });
const outDir = mkdtempSync(repositoryPath('.scratch/sample-'));

beforeAll(() => {
  const entry = { sample: repositoryPath('packages/shell/test/sample-command.ts') };
  return build({ entry, outDir, format: 'esm', config: false, silent: true });
});
afterAll(() => rmSync(outDir, { recursive: true }));

function sh(line, cwd = scratchFolder()) {
  const script = `sample() { "${process.execPath}" "${outDir}/sample.js" "$@"; }; ${line}`;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
  return [status, stdout, stderr];
}

it.each([
  ['print 3', [0, 'xxx', '']],
  ['--help', [0, expect.stringContaining('Usage: sample'), '']],
  ['fail', [1, '', 'sample: no such bot: \\x1b[2J\n']],
  ['late', [1, '', 'sample: too late\n']],
  ['open café.s', [1, '', 'sample: café.s: no such file or folder\n']],
  ['misuse', [2, '', 'sample: two bots are needed\n']],
  ['print 1.5', [2, '', expect.stringContaining('It must be an integer from 0 to 10000000.')]],
  ['print 1 --\x1b[2J', [2, '', "error: unknown option '--\\x1b[2J'\n"]],
  ['', [2, '', expect.stringContaining('Usage: sample')]],
])('the exit code and output of %j', (line, expected) => {
  expect(sh(`sample ${line}`)).toEqual(expected);
});

it('a closed pipe ends quietly', () => {
  expect(sh('{ sample print 5000000; echo $? >&2; } | head -c 1')).toEqual([0, 'x', '0\n']);
});

test.skipIf(!hasShell || !existsSync('/dev/full'))('a full disk is reported', () => {
  expect(sh('sample print 1 >/dev/full')).toEqual([
    1,
    '',
    'sample: cannot write the output: the disk is full\n',
  ]);
  expect(sh('sample write /dev/full 1')).toEqual([
    1,
    '',
    'sample: cannot write /dev/full: the disk is full\n',
  ]);
});

it('so is output that only partly fits', () => {
  expect(sh('ulimit -f 1; sample print 9000 >out')).toEqual([
    1,
    '',
    'sample: cannot write the output: file too large\n',
  ]);
});

it('a write that fails half-way leaves the old file, and nothing else', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'kept'), 'old');
  expect(sh('ulimit -f 1; sample write kept 9000', folder)).toEqual([
    1,
    '',
    'sample: cannot write kept: file too large\n',
  ]);
  expect(readdirSync(folder)).toEqual(['kept']);
  expect(readFileSync(join(folder, 'kept'), 'utf8')).toBe('old');
});

it('the standard streams work as files, wherever they lead', () => {
  expect(sh('sample write /dev/stdout 2')).toEqual([0, 'xx', '']);
  expect(sh('printf a >log; sample write /dev/stdout 2 >>log; cat log')).toEqual([0, 'axx', '']);
  expect(sh('printf hello | sample echo')).toEqual([0, 'hello', '']);
});
