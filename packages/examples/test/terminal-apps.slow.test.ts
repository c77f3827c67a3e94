import { execFileSync } from 'node:child_process';
import { codeBlocks, repositoryPath } from '@private/testing';
import { expect, test } from 'vitest';
import { begin, move, undo } from '../src/boa-undo/timeline.ts';

function runApp(name: string, input = ''): string {
  const cwd = repositoryPath('packages/examples');
  const args = ['--import', 'tsx', `src/${name}/main.ts`];
  return execFileSync(process.execPath, args, { cwd, input, encoding: 'utf8' });
}

test('undo takes the boa back through a crash, to the very same screens', () => {
  const UP = '\x1b[A';
  const screens = runApp('boa-undo', `${UP.repeat(12)}${'u'.repeat(12)}q`).split(/Arrows move.*\n/);
  expect(screens[0]).toMatch(/\(\)\(\)@@.*Score 0, waiting/s);
  expect(screens[12]).toMatch(/XX.*lost/s);
  expect(screens[24]).toBe(screens[0]);
});

test('the advice catches prey in the maze', () => {
  expect(runApp('boa-undo', ' '.repeat(100))).toMatch(/Score [1-9]\d+, playing\n.*\n$/);
});

test('undo gives back the state that was kept, and stops at the start', () => {
  const start = begin('1');
  expect(undo(move(start, 'right'))).toBe(start);
  expect(undo(start)).toBe(start);
});

test('the thermostat warms the room, then holds it near 19 degrees', () => {
  const lines = runApp('thermostat').trimEnd().split('\n');
  expect(lines[0]).toMatch(/^12\.7 °C {2}heater on/);
  const settled = lines.slice(12);
  for (const line of settled) expect(Math.abs(Number.parseFloat(line) - 19)).toBeLessThan(1);
  expect(new Set(settled.map((line) => line.split(/ +/)[3]))).toEqual(new Set(['on', 'off']));
});

test('the search prints what the README shows', () => {
  expect(runApp('search')).toBe(codeBlocks('packages/examples/README.md', 'text')[0]);
});
