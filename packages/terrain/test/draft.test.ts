import { castRay, Material, materialAt, terrainFromPixels } from '@bw/terrain';
import {
  discOffsets,
  firstFilledStep,
  makeStencil,
  offsetsAt,
  openTerrain,
  spotIndex,
  spotOf,
  strideX,
  strideY,
} from '@bw/terrain/internal';
import { describe, expect, it } from 'vitest';

const HEIGHT = 70;
// The narrowest, a last tile of one pixel and of fifteen, and the widest.
const WIDTHS = [64, 65, 79, 1024];

function speckled(width, gap) {
  const pixels = new Uint8Array(width * HEIGHT).map((_, i) =>
    (i * i + (i >> 3)) % gap === 0 ? Material.Metal : Material.Empty,
  );
  return terrainFromPixels({ width, height: HEIGHT, pixels });
}

describe.each(WIDTHS)('a draft %i wide', (width) => {
  it('stops every ray where castRay does, with its tiles packed or not', () => {
    const terrain = speckled(width, 211);
    const used = openTerrain(terrain);
    for (const x of [0, 15, 16, width - 17, width - 1]) {
      for (let angle = 0; angle < 360; angle++) {
        const from = { x, y: (7 * x + angle) % HEIGHT };
        const expected = castRay(terrain, { ...from, angle, range: 200 })?.step ?? 0;
        const stopIn = (draft) =>
          firstFilledStep(draft, from, strideX(angle), strideY(angle), 1, 200);
        expect([stopIn(openTerrain(terrain)), stopIn(used)], `${x}, ${angle}°`).toEqual([
          expected,
          expected,
        ]);
      }
    }
  });

  it('takes up a ray that has gone more than once round', () => {
    const pixels = new Uint8Array(width * HEIGHT);
    pixels[9 * width + 3] = Material.Metal;
    const draft = openTerrain(terrainFromPixels({ width, height: HEIGHT, pixels }));
    const leftward = (first, last) =>
      firstFilledStep(draft, { x: 5, y: 9 }, strideX(180), 0, first, last);
    expect([leftward(1, 2), leftward(3, width + 1)]).toEqual([2, 0]);
    expect(leftward(width - 10, width + 2)).toBe(width + 2);
  });

  it('finds the pixels of a stencil from every column', () => {
    const terrain = speckled(width, 3);
    const draft = openTerrain(terrain);
    const stencil = makeStencil(discOffsets(15 * 15).filter((_, i) => i % 7 === 0));
    for (let x = 0; x < width; x++) {
      const y = x % HEIGHT;
      const indices = offsetsAt(stencil, x, width).map((offset) =>
        spotIndex(draft, spotOf(x, y) + offset),
      );
      expect(indices.map((index) => draft.cells[index])).toEqual(
        stencil.points.map((point) => materialAt(terrain, x + point.x, y + point.y)),
      );
    }
  });
});
