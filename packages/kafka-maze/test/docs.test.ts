import { readFileSync } from 'node:fs';
import { codeBlocks, repositoryPath, runExample } from '@private/testing';
import { MAZE_ALGORITHMS, mazeFromJson, mazeToText } from '@retro/kafka-maze';
import { expect, test } from 'vitest';

const PAGES = [
  'packages/kafka-maze/README.md',
  'docs/mazes/generating.md',
  'docs/mazes/algorithms.md',
  'docs/mazes/levels.md',
  'docs/mazes/printing.md',
  'docs/mazes/reading.md',
  'docs/mazes/layouts.md',
  'docs/games/kafka.md',
];

const read = (file: string) => readFileSync(repositoryPath(file), 'utf8');

/** What an example promises: the text block right after it, or else its comments after `console.log`. */
function promisedBy(code: string, page: string) {
  const after = page.slice(page.indexOf(code) + code.length);
  const block = /^```\n\n```text\n([\s\S]*?)\n```$/my.exec(after);
  const comments = [...code.matchAll(/(?:console\.log.*|^\)); \/\/ (.*)$/gm)].map(
    (match) => match[1],
  );
  return block?.[1] ?? comments.join('\n');
}

test.each(PAGES)('the examples of %s print what they say', async (file) => {
  const examples = codeBlocks(file, 'ts');
  expect(examples).not.toEqual([]);
  for (const code of examples) {
    expect.soft((await runExample(code)).join('\n'), code).toBe(promisedBy(code, read(file)));
  }
});

test('the table of algorithms has them all', () => {
  const rows = read('docs/mazes/algorithms.md').matchAll(/^\| `(\w+)` .*%/gm);
  expect([...rows].map(([, name]) => name).sort()).toEqual(Object.keys(MAZE_ALGORITHMS).sort());
});

test("the manual's JSON opens", () => {
  const result = mazeFromJson(codeBlocks('docs/mazes/reading.md', 'json')[0]);
  expect(result.ok && mazeToText(result.maze)).toBe('#####\n#S# E\n# # #\n#   #\n#####');
});
