import { readFileSync } from 'node:fs';
import { assemble } from '@bw/r42-asm';
import { IORAM_SYMBOLS } from '@bw/r42-vm';
import { codeBlocks, repositoryPath, runExample } from '@private/testing';
import { expect, test } from 'vitest';
import { wordsOf } from './helpers.ts';

const reference = readFileSync(repositoryPath('docs/bubble-world/r42.md'), 'utf8').replace(
  / +/g,
  ' ',
);

test('the README example prints what the README shows', async () => {
  const logged = await runExample(codeBlocks('packages/r42-asm/README.md', 'ts')[0]);
  expect(logged.join('\n')).toBe(codeBlocks('packages/r42-asm/README.md', 'text')[0]);
});

test.each(codeBlocks('docs/bubble-world/r42.md', 'asm'))(
  'program %# of the reference assembles',
  (source) => {
    expect(assemble(source).diagnostics).toEqual([]);
  },
);

test('the reference gives the true size of each macro', () => {
  const rows = [...reference.matchAll(/^\| `(\w+ [abcpt, ds]+)` \|.*\| (\d+) \| [\d or]+ \|$/gm)];
  expect(rows).toHaveLength(15);
  for (const [, call, size] of rows) {
    expect(wordsOf(`.include "std.i"\n${call.replace(/\b([abcpt]|dst)\b/g, '(0)')}`)).toHaveLength(
      Number(size),
    );
  }
});

test('the reference has every name of ioram.i and every code', () => {
  const codes = readFileSync(repositoryPath('packages/r42-asm/src/diagnostic.ts'), 'utf8').matchAll(
    /^ {2}\| '(.*)'/gm,
  );
  for (const name of [...Object.keys(IORAM_SYMBOLS), ...Array.from(codes, (match) => match[1])]) {
    expect(reference).toContain(`\`${name}\``);
  }
});
