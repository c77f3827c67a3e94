import { join } from 'node:path';
import { findTool } from '@private/testing';
import { describe, expect, test } from 'vitest';
import { PATIENT } from './processes.ts';
import { bw, folderWith, start } from './run.ts';

const make = findTool('make', 'make');
const gcc = findTool('gcc', 'gcc');
const fpc = findTool('fpc', 'fp-compiler');

/** As for someone who ran `bw` by its path, and so has no `AsmR42` on theirs. */
const PATH = (process.env.PATH ?? '')
  .split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');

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
