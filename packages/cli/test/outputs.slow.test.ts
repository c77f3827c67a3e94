import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asmR42, bw, folderWith } from './run.ts';

const PLAY = 'play idle idle --cycles 1 -q';

function project() {
  const cwd = folderWith({ 'robot.s': 'reset', 'my-bot/bot.mjs': 'export default () => {};' });
  const run = (line) =>
    line.startsWith('AsmR42 ')
      ? asmR42(line.split(' ').slice(1), { cwd })
      : bw(line.split(' '), { cwd });
  return { cwd, run, read: (name) => readFileSync(join(cwd, name)) };
}

test.each([
  [`${PLAY} --replay`, 'robot.s', 'is not a replay'],
  ['play my-bot idle --cycles 1 -q --replay', 'my-bot/bot.mjs', 'is not a replay'],
  ['replay m.bwr -q --save-world', 'robot.s', 'is not a saved world'],
  ['replay m.bwr -q --png', 'painted.png', 'may be a painted map'],
  ['map -q --seed 2 -o', 'painted.png', 'may be a painted map'],
  ['map -q --format binary -o', 'm.bwr', 'is not a map'],
  ['AsmR42 robot.s -o', 'my-bot/bot.mjs', 'is not an R42 object'],
])('%s %s is refused, unless forced', async (line, file, cause) => {
  const { run, read } = project();
  await Promise.all([run(`${PLAY} --replay m.bwr`), run('map -q --seed 1 -o painted.png')]);
  const before = read(file);
  expect(await run(`${line} ${file}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${file} exists and ${cause}`),
  });
  expect(read(file)).toEqual(before);
  expect((await run(`${line} ${file} --force`)).code).toBe(0);
  expect(read(file)).not.toEqual(before);
});

test('an output replaces an empty file, and what the same command wrote', async () => {
  const { cwd, run } = project();
  writeFileSync(join(cwd, 'm.bwr'), '');
  for (const at of [0, 1]) {
    for (const line of [
      `${PLAY} --replay m.bwr`,
      `replay m.bwr -q --at ${at} --png f.png --save-world w.bww`,
      `map -q --seed ${at} -o m.bwm`,
      'map -q --seed 1 -o same.png',
    ])
      expect([line, (await run(line)).code]).toEqual([line, 0]);
  }
});
