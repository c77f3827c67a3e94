import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryPath, scratchFolder } from '@private/testing';
import { expect, test } from 'vitest';

function runApp(name, args = [], input = '') {
  const command = ['--import', 'tsx', `src/${name}/main.ts`, ...args];
  const cwd = repositoryPath('packages/examples');
  return spawnSync(process.execPath, command, { cwd, input, encoding: 'utf8' });
}

test('Kafka goes on from its file, and leaves a damaged one alone', () => {
  const file = join(scratchFolder(), 'save.json');
  const screens = (keys) => runApp('kafka-store', [file], keys).stdout.split(/Q quits.\n/);
  const last = screens('rd\x1b[Cruq').at(-2);
  expect(last).toContain('Score 1, maze 2');
  expect(screens('q')[0]).toBe(last);

  const cut = readFileSync(file, 'utf8').slice(0, 99);
  writeFileSync(file, cut);
  expect(runApp('kafka-store', [file], 'rq')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not whole JSON'),
  });
  expect(readFileSync(file, 'utf8')).toBe(cut);
});

test('the score server takes the true claim, and not the false one', () => {
  expect(runApp('score-server').stdout).toMatch(/of 50: 200 .*\n.*of 5000: 422 .*score 50/);
});
