import { useChromium } from '@private/testing/browser';
import { generateMaze, mazeStats, wilson } from '@retro/kafka-maze';
import { expect, test } from 'vitest';
import { openPage } from './open-page.ts';

const chromium = useChromium();

test.skipIf(chromium.missing)('the bundled page draws the maze of whatever is typed', async () => {
  const page = await openPage(chromium, 'maze-page');

  const seed = '<img src=x> & co';
  await page.getByLabel('Word').fill(seed);
  await page.getByLabel('Algorithm').selectOption('Perfectly random');
  const { solutionLength, deadEnds } = mazeStats(generateMaze({ seed, algorithm: wilson }));
  expect(await page.getByRole('status').textContent()).toBe(
    `${solutionLength} steps to the exit, and ${deadEnds} dead ends.`,
  );
  expect(await page.locator('svg title').textContent()).toBe(`The maze of ${seed}`);

  const paths = await page.locator('svg path').count();
  await page.getByLabel('Show the way').check();
  expect(await page.locator('svg path').count()).toBe(paths + 1);
});
