import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTool } from '@private/testing';
import { expect, test } from 'vitest';
import { bw, folderWith, shell } from './run.ts';

const bash = findTool('bash', 'bash');

test.skipIf(!bash)(
  'the steps that it prints beat idle, in a folder with an awkward name',
  async () => {
    const cwd = folderWith();
    const { stdout } = await bw(['new', '--', "-l'été/a & b #1"], { cwd });
    const played = await shell(`set -e\n${stdout.split('Now:')[1]}`, { cwd });
    expect(played.stdout).toContain('bot.mjs wins with the last computer alive');
    expect(played.stderr).not.toContain('failed');
  },
);

test('it prints no cd for a name that a shell would expand', async () => {
  const { stdout } = await bw(['new', '$HOME'], { cwd: folderWith() });
  expect(stdout).toContain('in $HOME. Now, in that folder:\n\n  bw play bot.mjs idle\n');
});

test('the starter copes with a program that outgrows its stick, and shows a typo', async () => {
  const cwd = folderWith();
  await bw(['new', '.'], { cwd });
  const play = ['play', 'bot.mjs', 'idle', '--style', 'flat', '--width', '300', '-q'];
  appendFileSync(join(cwd, 'robot.s'), '.space 500\n');
  expect((await bw(play, { cwd })).stdout).toContain('bot.mjs wins with the last computer alive');
  appendFileSync(join(cwd, 'robot.s'), 'move 1, (SPEDE)\n');
  expect((await bw([...play, '--cycles', '42'], { cwd })).stderr).toMatch(
    /bot\.mjs failed.*robot\.s:\d+:10: error.*SPEED/s,
  );
});

test('nothing is written when one of the files is there', async () => {
  const cwd = folderWith({ 'mine/robot.s': 'precious' });
  expect(await bw(['new', 'mine'], { cwd })).toEqual({
    code: 1,
    stdout: '',
    stderr: 'bw: mine already has robot.s: nothing was written\n',
  });
  expect(readdirSync(join(cwd, 'mine'))).toEqual(['robot.s']);
  expect(readFileSync(join(cwd, 'mine/robot.s'), 'utf8')).toBe('precious');
});

test.each([
  ['js', 'robot.test.mjs'],
  ['ts', 'robot.test.ts'],
])('the test of the %s starter runs with nothing installed, and can fail', async (lang, file) => {
  const cwd = folderWith();
  expect((await bw(['test'], { cwd })).stderr).toContain('no .test.mjs or .test.ts file');
  expect((await bw(['test', 'a.mjs'], { cwd })).stderr).toContain('cannot read a.mjs');
  await bw(['new', '.', '--lang', lang], { cwd });
  const passed = await bw(['test'], { cwd, env: { VITEST: '' } });
  expect(passed).toMatchObject({ code: 0, stdout: expect.stringMatching(/pass 1\n/) });
  writeFileSync(join(cwd, 'robot.s'), 'stay: jnz 1, stay');
  const failed = await bw(['test', file], { cwd, env: { VITEST: '' } });
  expect(failed).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('only got to 0 pixels'),
  });
});

test('the TypeScript starter plays the match of the JavaScript one, and leaves its folder alone', async () => {
  const cwd = folderWith();
  await Promise.all(['js', 'ts'].map((lang) => bw(['new', lang, '--lang', lang], { cwd })));
  const files = readdirSync(join(cwd, 'ts'));
  const play = (line: string) =>
    bw(`play ${line} idle --style flat --cycles 6000 --json`.split(' '), { cwd });
  const expected = await play('js');
  expect([await play('ts/bot.ts'), await play('--in-process ts')]).toEqual([expected, expected]);
  expect(readdirSync(join(cwd, 'ts'))).toEqual(files);
});
