import { readFileSync } from 'node:fs';
import { codeBlocks, repositoryPath, runExample } from '@private/testing';
import { MAZE_ALGORITHMS } from '@retro/kafka-maze';
import { expect, test } from 'vitest';

const ALGORITHMS_PAGE = 'docs/maze-algorithms.md';

test.each([ALGORITHMS_PAGE, 'docs/layouts.md'])('every example of %s runs', async (file) => {
  const examples = codeBlocks(file, 'ts');
  expect(examples.length).toBeGreaterThan(1);
  for (const example of examples) expect(await runExample(example)).not.toEqual([]);
});

test('the table of algorithms has them all', () => {
  const rows = readFileSync(repositoryPath(ALGORITHMS_PAGE), 'utf8').matchAll(/^\| `(\w+)` .*%/gm);
  expect([...rows].map(([, name]) => name).sort()).toEqual(Object.keys(MAZE_ALGORITHMS).sort());
});
