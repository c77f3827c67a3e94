import { useChromium } from '@private/testing/browser';
import { generateMaze, prim, solveMaze } from '@retro/kafka-maze';
import { expect, test } from 'vitest';
import { openPage } from './open-page.ts';

const chromium = useChromium();
const [WALL, FRONTIER, PATH] = [0x1e, 0x4a, 0xf2];

test.skipIf(chromium.missing)('the lesson plays, shows a frontier, and ends solved', async () => {
  const page = await openPage(chromium, 'lesson');
  const reds = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d') as CanvasRenderingContext2D;
      return [...context.getImageData(0, 0, 31, 19).data.filter((_, i) => i % 4 === 0)];
    });

  await page.getByLabel('Algorithm').selectOption('prim');
  await page.getByLabel('Play').check();
  await page.getByText(/^Step [1-9]\d+ of/).waitFor();
  await page.getByLabel('Play').uncheck();
  await page.getByRole('slider').fill('100');
  expect(await reds()).toContain(FRONTIER);

  await page.getByRole('slider').press('End');
  const maze = generateMaze({ width: 31, height: 19, seed: 1, algorithm: prim });
  const picture = await reds();
  expect(picture.map((red) => +(red === WALL))).toEqual([...maze.cells]);
  expect(picture.filter((red) => red === PATH)).toHaveLength(solveMaze(maze)?.length ?? 0);
});
