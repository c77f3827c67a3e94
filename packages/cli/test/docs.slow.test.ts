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
    for (const [, language, body] of read('docs/bubble-world/tutorial.md').matchAll(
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

test('every flag in the examples of the commands page exists', async () => {
  const lines = codeBlocks('docs/bubble-world/commands.md', 'sh').join('').trim().split('\n');
  expect(lines.length).toBeGreaterThan(3);
  for (const line of lines) {
    const [program, command] = line.split(' ');
    const help = await (program === 'AsmR42' ? asmR42(['--help']) : bw([command, '--help']));
    for (const flag of line.match(/(?<= )--?[\w-]+/g)) expect(help.stdout).toContain(` ${flag}`);
  }
});
