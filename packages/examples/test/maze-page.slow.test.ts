import { repositoryPath, scratchFolder } from '@private/testing';
import { serveFolder, useChromium } from '@private/testing/browser';
import { generateMaze, mazeStats, wilson } from '@retro/kafka-maze';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

const chromium = useChromium();

test.skipIf(chromium.missing)('the bundled page draws the maze of whatever is typed', async () => {
  const outDir = scratchFolder();
  const root = repositoryPath('packages/examples/src/maze-page');
  await build({ root, base: './', configFile: false, logLevel: 'error', build: { outDir } });
  const server = await serveFolder(outDir);
  onTestFinished(() => server.close());
  const page = await chromium.open(server.url);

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
