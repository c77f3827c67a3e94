import { terrainPixels } from '@bw/terrain';
import { expect } from 'vitest';
import { Robot, raid } from './model.ts';

/** The rows of a map from the middle of a site's zone up to the middle of the next. */
export function surroundings(terrain, site) {
  const { width, height, sites } = terrain;
  const pixels = terrainPixels(terrain);
  return Array.from({ length: height }, (_, y) => {
    const row = pixels.subarray(y * width, (y + 1) * width);
    const start = sites[site].x + 20;
    return Buffer.concat([row, row]).subarray(start, start + width / sites.length);
  });
}

/** The same view from every site, and room to park. */
export function expectAlike(terrain) {
  const { width, height, sites } = terrain;
  const pixels = Buffer.from(terrainPixels(terrain));
  const spacing = width / sites.length;
  expect(sites).toEqual(
    sites.map((_, index) => ({ x: sites[0].x + index * spacing, y: sites[0].y })),
  );
  const repeats = (y) =>
    pixels
      .subarray(y * width, (y + 1) * width - spacing)
      .equals(pixels.subarray(y * width + spacing, (y + 1) * width));
  expect(Array.from({ length: height }, (_, y) => y).filter((y) => !repeats(y))).toEqual([]);

  const robot = new Robot(terrain, 0);
  expect([-22, -11, 11, 22].map((dx) => robot.fits(dx, 0) && !robot.fits(dx, 1))).not.toContain(
    false,
  );
}

/** Sites that are alike, and a way on for simple robots in both directions. */
export function expectFair(terrain) {
  expectAlike(terrain);
  const [right, left] = [1, -1].map((direction) => raid(terrain, 0, direction, 'hammer').metal);
  expect(left).toBe(right);
  expect(right).toBeLessThanOrEqual(300);
  for (const direction of [1, -1]) raid(terrain, 0, direction, 'missiles');
}
