import {
  addSite,
  changedRects,
  createTerrain,
  digDisc,
  fillDisc,
  Material,
  terrainFromPixels,
  terrainPixels,
} from '@bw/terrain';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fullSample } from './samples.ts';

const { Empty, Acid, Metal, Adamantite, Computer, Zone } = Material;
const between = (min, max) => fc.integer({ min, max });

function isInDisc({ x, y, radius }, index, width) {
  const rightward = (((index - x) % width) + width) % width;
  const [dx, dy] = [Math.min(rightward, width - rightward), Math.floor(index / width) - y];
  return dx * dx + dy * dy <= radius * radius;
}

it('discs and their changed rectangles agree with a flat array, through random edits', () => {
  const start = fullSample();
  const { width, height, sites } = start;
  const edit = fc.record({
    disc: fc.record({
      x: between(-300, 300),
      y: between(-30, 100),
      radius: fc.oneof(between(0, 12), between(0, 150)),
    }),
    material: fc.constantFrom('dig', 'dig', Metal, Metal, Empty, Acid, Adamantite),
  });
  const check = (edits) => {
    let terrain = start;
    for (const { disc, material } of edits) {
      const before = terrainPixels(terrain);
      const pixels = before.map((pixel, index) => {
        if (!isInDisc(disc, index, width) || pixel === Computer || pixel === Zone) return pixel;
        if (material !== 'dig') return material;
        return pixel === Metal ? Empty : pixel;
      });
      const dug = material === 'dig' && digDisc(terrain, disc);
      const next = dug ? dug.terrain : fillDisc(terrain, disc, material);
      expect(next).toEqual(terrainFromPixels({ width, height, pixels, sites }));
      const differs = before.map((pixel, index) => pixel !== pixels[index]);
      if (dug) expect(dug.removed).toBe(differs.filter(Boolean).length);

      const covers = new Uint8Array(differs.length);
      for (const rect of changedRects(terrain, next)) {
        expect(rect.x + rect.width <= width && rect.y + rect.height <= height).toBe(true);
        for (let y = rect.y; y < rect.y + rect.height; y++) {
          for (let x = rect.x; x < rect.x + rect.width; x++) covers[y * width + x]++;
        }
      }
      expect(covers.every((count, index) => count <= 1 && count >= differs[index])).toBe(true);
      terrain = next;
    }
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 3, maxLength: 6 }), check), { numRuns: 20 });
});

it('a crater across the seam gives a small rectangle on each side, even between copies', () => {
  const before = createTerrain({ width: 1000, height: 1000 });
  const after = fillDisc(before, { x: 0, y: 992, radius: 4 }, Metal);
  expect(changedRects(before, structuredClone(after))).toEqual([
    { x: 0, y: 976, width: 16, height: 24 },
    { x: 992, y: 976, width: 8, height: 24 },
  ]);
  expect(changedRects(before, structuredClone(before))).toEqual([]);
  expect(() => changedRects(before, fullSample())).toThrow(/^after must be a map of 1000 × 1000/);
});

it('a dig that finds no metal gives the same map back', () => {
  const terrain = addSite(createTerrain({ width: 64, height: 64 }), { x: 0, y: 0 });
  const dug = digDisc(terrain, { x: 0, y: 0, radius: 1_000_000 });
  expect([dug.terrain === terrain, dug.removed]).toEqual([true, 0]);
});

it('a map that went through JSON is the same map', () => {
  const terrain = fillDisc(fullSample(), { x: 64, y: 30, radius: 9 }, Acid);
  expect(JSON.parse(Buffer.from(JSON.stringify(terrain)).toString())).toStrictEqual(terrain);
});
