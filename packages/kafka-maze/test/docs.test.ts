import { codeBlocks, runExample } from '@private/testing';
import { mazeFromJson, mazeToText } from '@retro/kafka-maze';
import { expect, test } from 'vitest';

const README = 'packages/kafka-maze/README.md';
const MANUAL = ['mazes', 'maze-levels', 'maze-printing', 'maze-formats'].map(
  (page) => `docs/${page}.md`,
);

test("the README's first example prints what the README shows", async () => {
  const printed = await runExample(codeBlocks(README, 'ts')[0]);
  expect(`${printed.join('\n')}\n`).toBe(codeBlocks(README, 'text')[0]);
});

test.each([README, ...MANUAL])('every example of %s runs', async (file) => {
  const examples = codeBlocks(file, 'ts');
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) expect(await runExample(example)).not.toEqual([]);
});

test("the manual's JSON opens", () => {
  const result = mazeFromJson(codeBlocks('docs/maze-formats.md', 'json')[0]);
  expect(result.ok && mazeToText(result.maze)).toBe('#####\n#S# E\n# # #\n#   #\n#####');
});
