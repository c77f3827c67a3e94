import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateTerrain, materialAt, terrainWindow } from '../src/index.ts';

const terrain = generateTerrain({ seed: 1, players: 1, width: 203, height: 150 });

test('a window holds what materialAt gives, across the seam and beyond the map', () => {
  const place = fc.integer({ min: -300, max: 300 });
  const side = fc.integer({ min: 0, max: 60 });
  fc.assert(
    fc.property(fc.record({ x: place, y: place, width: side, height: side }), (rect) => {
      const expected = Array.from({ length: rect.width * rect.height }, (_, i) =>
        materialAt(terrain, rect.x + (i % rect.width), rect.y + Math.floor(i / rect.width)),
      );
      expect(terrainWindow(terrain, rect).join()).toBe(expected.join());
    }),
  );
});

test.each([
  [{ x: 0.5 }, /rect.x must be an integer/],
  [{ y: Number.NaN }, /rect.y must be an integer/],
  [{ width: -1 }, /rect.width must be an integer from 0 to 2048/],
  [{ height: 1e9 }, /rect.height must be an integer from 0 to 2048/],
])('a window refuses %o', (change, message) => {
  const rect = { x: 0, y: 0, width: 4, height: 4, ...change };
  expect(() => terrainWindow(terrain, rect)).toThrow(message);
});
