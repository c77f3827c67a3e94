import { createHash } from 'node:crypto';
import { generateTerrain, Material, terrainPixels } from '@bw/terrain';
import { expect, it } from 'vitest';
import { expectAlike } from './fairness.ts';
import pinned from './golden/depths.json' with { type: 'json' };

const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8];
const depths = (options) => generateTerrain({ ...options, style: 'depths' });

it.each(pinned)('gives the pinned map for $options', ({ options, sha256 }) => {
  expect(
    createHash('sha256')
      .update(terrainPixels(depths(options)))
      .digest('hex'),
  ).toBe(sha256);
});

it.each(PLAYERS)('is the same from each of %i sites, and hides acid under metal', (players) => {
  const terrain = depths({ seed: players, players });
  expectAlike(terrain);
  const pixels = terrainPixels(terrain);
  const above = (index) => pixels[index - terrain.width];
  expect(pixels.some((it, i) => it === Material.Acid && above(i) === Material.Metal)).toBe(true);
});

it('refuses a size that leaves no room for two lanes', () => {
  expect(() => depths({ players: 3, width: 383 })).toThrow('width must be at least 384');
  expect(() => depths({ height: 159 })).toThrow('height must be at least 160');
});
