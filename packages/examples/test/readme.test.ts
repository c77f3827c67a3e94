import { codeBlocks, runExample } from '@private/testing';
import { expect, test } from 'vitest';

const [mazes, match] = codeBlocks('README.md', 'ts');

test("the repository's README draws a maze as text, and one as SVG", async () => {
  const [text, svg] = await runExample(mazes);
  expect(text.split('\n')[0]).toBe('#'.repeat(31));
  expect(svg).toMatch(/^<svg /);
});

test("the repository's README ranks a match and its fork", async () => {
  const [winners] = await runExample(match);
  expect(winners.match(/rank: 1/g)).toHaveLength(2);
});
