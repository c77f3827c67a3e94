import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findTool } from '@private/testing';
import { describe, expect, test } from 'vitest';
import { PATIENT } from './processes.ts';
import { bw, folderWith, start } from './run.ts';

const make = findTool('make', 'make');
const gcc = findTool('gcc', 'gcc');
const fpc = findTool('fpc', 'fp-compiler');
const python = findTool('python3', 'python3');

/** As for someone who ran `bw` by its path, and so has no `AsmR42` on theirs. */
const PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

describe.each([
  { lang: 'c', compiler: gcc },
  { lang: 'pascal', compiler: fpc },
])('bw new --lang $lang', ({ lang, compiler }) => {
  test.skipIf(!make || !compiler)(
    'builds with make, destroys idle and draws with itself',
    async () => {
      const cwd = folderWith();
      expect((await bw(['new', 'mon équipe', '--lang', lang], { cwd })).stdout).toContain('make\n');
      const built = await start('make', [], { cwd: join(cwd, 'mon équipe'), env: { PATH } }).ended;
      expect(built, built.stdout).toMatchObject({ code: 0, stderr: '' });
      expect(built.stdout).not.toMatch(/warning/i);
      const played = await bw(['play', 'idle', 'mon équipe/bot', '--json', ...PATIENT], { cwd });
      expect(played.stderr).toBe('');
      expect(JSON.parse(played.stdout).standings[0]).toMatchObject({ race: 1, soleSurvivor: true });
      const twins = await bw(['play', 'mon équipe/bot', 'mon équipe/bot', '--json', ...PATIENT], {
        cwd,
      });
      const [first, second] = JSON.parse(twins.stdout).standings;
      expect(first).toMatchObject({ rank: 1, computersDestroyed: 1 });
      expect(second).toEqual({ ...first, race: 1 });
    },
  );
});

test.skipIf(!python).each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['no #! line', (text) => text.replace(/^#!.*\n/, '')],
])('an executable bot.py with %s plays', async (_, resave) => {
  const cwd = folderWith();
  await bw(['new', '.', '--lang', 'python'], { cwd });
  writeFileSync(join(cwd, 'bot.py'), resave(readFileSync(join(cwd, 'bot.py'), 'utf8')));
  const played = await bw(['play', 'bot.py', 'idle', '--cycles', '3000', '-q', ...PATIENT], {
    cwd,
  });
  expect(played).toMatchObject({ stderr: '', stdout: expect.stringContaining('bot.py wins') });
});

test.skipIf(!make || !gcc || !python)(
  'the starter in Python plays the match of the one in C, and notices a stale robot.o',
  async () => {
    const cwd = folderWith();
    for (const lang of ['c', 'python']) await bw(['new', lang, '--lang', lang], { cwd });
    const build = (lang) => start('make', [], { cwd: join(cwd, lang), env: { PATH } }).ended;
    const play = (bot, ...flags) => bw(['play', bot, 'idle', ...flags, ...PATIENT], { cwd });
    const written = readdirSync(join(cwd, 'python'));
    await build('c');
    const inC = JSON.parse((await play('c/bot', '--json')).stdout);
    const played = await play('python/bot.py', '--json');
    expect(played.stderr).toBe('');
    expect(JSON.parse(played.stdout).hash).toBe(inC.hash);
    expect(inC).toMatchObject({
      hash: expect.any(String),
      standings: [{ soleSurvivor: true }, {}],
    });
    expect(readdirSync(join(cwd, 'python'))).toEqual(written);

    appendFileSync(join(cwd, 'python/robot.s'), 'nop 1\n');
    expect((await play('python/bot.py', '--cycles', '42')).stderr).toContain('robot.s has changed');
    await build('python');
    expect((await play('python/bot.py', '--cycles', '42')).stderr).not.toContain('changed');
  },
);
