import { useChromium } from '@private/testing/browser';
import {
  carveLayout,
  layoutBounds,
  placesOf,
  polarLayout,
  roomToward,
  solveLayout,
} from '@retro/kafka-maze/layouts';
import { expect, test } from 'vitest';
import { openPage } from './open-page.ts';

const chromium = useChromium();
const ARROWS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

test.skipIf(chromium.missing)('the rings are walked by keys and by pointer', async () => {
  const page = await openPage(chromium, 'maze-page');
  const status = () => page.getByRole('status').textContent();
  await page.getByLabel('Seed').fill('daily');
  await page.keyboard.press('Enter');
  const maze = carveLayout(polarLayout({ rings: 8 }), { seed: 'daily', ends: 'centre' });
  const path = solveLayout(maze);
  const half = path.length >> 1;

  for (let step = 0; step < half; step++) {
    const [key] = Object.entries(ARROWS).find(
      ([, [x, y]]) => roomToward(maze, path[step], { x, y }) === path[step + 1],
    );
    await page.keyboard.press(`Arrow${key}`);
  }
  expect(await status()).toBe(`Steps from the start: ${half}.`);

  const [box, bounds] = [await page.locator('canvas').boundingBox(), layoutBounds(maze)];
  const point = (room) => {
    const [{ x, y }, scale] = [placesOf(maze)[room], box.width / bounds.width];
    return page.mouse.move(box.x + (x - bounds.x) * scale, box.y + (y - bounds.y) * scale);
  };
  // The pointer does not jump over walls.
  await point(maze.exit);
  await page.mouse.down();
  expect(await status()).toBe(`Steps from the start: ${half}.`);
  for (const room of path.slice(half)) await point(room);
  expect(await status()).toBe(
    `You have reached the centre! Steps from the start: ${path.length - 1}.`,
  );
});
