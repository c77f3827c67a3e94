import { codeBlocks, runExample } from '@private/testing';
import { expect, it } from 'vitest';

it.each([
  ['packages/bots/README.md', 'ts', [['1 1']]],
  ['docs/bubble-world/bots.md', 'js', [['0 true'], ['0 true'], ['4']]],
])('runs the examples of %s', async (file, language, expected) => {
  const printed = [];
  for (const code of codeBlocks(file, language)) printed.push(await runExample(code));
  expect(printed).toEqual(expected);
});
