import { codeBlocks, runExample } from '@private/testing';
import { expect, test } from 'vitest';

test("the repository's README example draws a maze, and ranks a match and its fork", async () => {
  const [maze, winners] = await runExample(codeBlocks('README.md', 'ts')[0]);
  expect(maze.split('\n')[0]).toBe('#'.repeat(31));
  expect(winners.match(/rank: 1/g)).toHaveLength(2);
});
