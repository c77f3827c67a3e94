import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeBlocks, findTool, repositoryPath } from '@private/testing';
import { expect, test } from 'vitest';
import { asmR42, bw, folderWith, shell } from './run.ts';

const bash = findTool('bash', 'bash');
const read = (page: string) => readFileSync(repositoryPath(page), 'utf8');

test.skipIf(!bash)(
  'the tutorial does what it says, from the first file to the last command',
  async () => {
    const cwd = folderWith();
    let output = '';
    let excerpts = 0;
    for (const [, language, body] of read('docs/tutorial.md').matchAll(
      /^```(\w+)\n(.*?)^```$/gms,
    )) {
      if (language === 'asm' || language === 'js') {
        writeFileSync(join(cwd, body.split(/[ \n]/)[1]), body);
      } else if (language === 'sh') {
        const ran = await shell(`set -e\n${body}`, { cwd });
        expect(ran, body).toMatchObject({
          code: 0,
          stderr: expect.not.stringMatching(/failed|warning/),
        });
        output = ran.stdout;
      } else if (language === 'text') {
        for (const line of body.trimEnd().split('\n')) expect(output).toContain(line);
        excerpts++;
      }
    }
    expect(excerpts).toBeGreaterThan(5);
  },
  600_000,
);

test.skipIf(!bash)("the README's commands work", async () => {
  const [commands] = codeBlocks('packages/cli/README.md', 'sh');
  const { code, stdout } = await shell(`set -e\n${commands}`, { cwd: folderWith() });
  expect(code).toBe(0);
  expect(stdout).toContain('bot.mjs wins with the last computer alive');
  expect(stdout).toContain('"soleSurvivor":true');
  expect(stdout).toContain('sticks needed: 1');
});

test.each(['play', 'serve', 'replay', 'tournament', 'worker', 'compare', 'map', 'new', 'AsmR42'])(
  'every flag of %s is in the manual',
  async (command) => {
    const help = await (command === 'AsmR42' ? asmR42(['--help']) : bw([command, '--help']));
    expect(help.code).toBe(0);
    const sections = read('docs/commands.md').split(/^## /m);
    const wanted = ['# Commands', command, `bw ${command}`, command === 'serve' && 'bw play'];
    const text = sections.filter((section) => wanted.includes(section.split('\n')[0])).join();
    const flags = [...help.stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => flag);
    expect(flags.length).toBeGreaterThan(1);
    expect(flags.filter((flag) => !new RegExp(`${flag}[ \`]`).test(text))).toEqual([]);
  },
);
