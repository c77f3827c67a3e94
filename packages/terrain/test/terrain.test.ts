import {
  addSite,
  createTerrain,
  fillRect,
  Material,
  materialAt,
  terrainFromPixels,
  terrainPixels,
} from '@bw/terrain';
import { cellAt, openTerrain, sealTerrain, setMaterial } from '@bw/terrain/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { floored, fullSample } from './samples.ts';

const { Empty, Acid, Metal, Adamantite, Computer, Zone } = Material;
const dot = (x, y) => ({ x, y, width: 1, height: 1 });
const between = (min, max) => fc.integer({ min, max });

describe('a terrain', () => {
  it('wraps in x, and is adamantite above and below', () => {
    const terrain = fillRect(createTerrain({ width: 70, height: 65 }), dot(69, 64), Acid);
    expect([-1, 69, 139, -71, 0].map((x) => materialAt(terrain, x, 64))).toEqual([
      Acid,
      Acid,
      Acid,
      Acid,
      Empty,
    ]);
    expect([-1, 65, 1e9].map((y) => materialAt(terrain, 0, y))).toEqual([
      Adamantite,
      Adamantite,
      Adamantite,
    ]);
  });

  it('agrees with a flat array through random edits, and keeps every earlier state', () => {
    const edit = fc.record({
      rect: fc.record({
        x: between(-300, 300),
        y: between(-30, 110),
        width: between(0, 150),
        height: between(0, 50),
      }),
      material: fc.constantFrom(Empty, Acid, Metal, Adamantite),
    });
    const check = (width, height, siteX, edits) => {
      let terrain = addSite(createTerrain({ width, height }), { x: siteX, y: 5 });
      const model = terrainPixels(terrain);
      const history = edits.map(({ rect, material }) => {
        terrain = fillRect(terrain, rect, material);
        for (let y = Math.max(0, rect.y); y < Math.min(height, rect.y + rect.height); y++) {
          for (let x = rect.x; x < rect.x + rect.width; x++) {
            const index = y * width + ((x + 10 * width) % width);
            if (model[index] !== Computer && model[index] !== Zone) model[index] = material;
          }
        }
        return [terrain, model.slice()];
      });
      for (const [state, pixels] of history) {
        expect(Buffer.compare(terrainPixels(state), pixels)).toBe(0);
        // Equal pixels give an equal state, digest included, however they came about.
        expect(state).toEqual(terrainFromPixels({ width, height, pixels, sites: state.sites }));
      }
    };
    fc.assert(
      fc.property(
        between(64, 130),
        between(64, 100),
        between(-99, 99),
        fc.array(edit, { maxLength: 8 }),
        check,
      ),
      { numRuns: 60 },
    );
  });

  it('shares the rows that an edit leaves alone', () => {
    const before = floored();
    const after = fillRect(before, dot(20, 20), Metal);
    const changed = after.internal.rows.filter((row, index) => row !== before.internal.rows[index]);
    expect(changed).toHaveLength(1);
    expect(
      changed[0].filter((tile, index) => tile !== before.internal.rows[1][index]),
    ).toHaveLength(1);
    expect(fillRect(after, dot(20, 20), Metal)).toBe(after);
  });

  it('is plain data, and keeps no array that it is given or gives', () => {
    const terrain = fullSample();
    const pixels = terrainPixels(terrain);
    const copy = terrainFromPixels({ ...terrain, pixels });
    pixels.fill(Metal);
    expect(copy).toEqual(terrain);
    expect(fillRect(structuredClone(terrain), dot(1, 1), Acid)).toEqual(
      fillRect(terrain, dot(1, 1), Acid),
    );
  });

  it('paints a huge rectangle at once', () => {
    const all = fillRect(floored(), { x: -1e15, y: -1e15, width: 2e15, height: 2e15 }, Metal);
    expect(new Set(terrainPixels(all))).toEqual(new Set([Metal]));
  });
});

describe('a draft', () => {
  it('seals states that its later writes do not reach, without the bits of its caller', () => {
    const draft = openTerrain(floored());
    setMaterial(draft, 299, 3, Metal);
    const first = sealTerrain(draft);
    setMaterial(draft, 299, 3, Acid);
    expect([cellAt(draft, -1, 3), cellAt(draft, 5, -1)]).toEqual([Acid, Adamantite]);
    for (let index = 0; index < draft.cells.length; index++) draft.cells[index] |= 0x120;
    expect(sealTerrain(draft)).toEqual(fillRect(floored(), dot(299, 3), Acid));
    expect(first).toEqual(fillRect(floored(), dot(299, 3), Metal));
  });
});

describe('a site', () => {
  it('is a computer of 42 with a zone of 11 under it, even across the seam', () => {
    const terrain = addSite(floored(), { x: -20, y: 47 });
    const count = (material) => terrainPixels(terrain).filter((pixel) => pixel === material).length;
    expect(terrain.sites).toEqual([{ x: 280, y: 47 }]);
    expect([count(Computer), count(Zone)]).toEqual([42 * 42, 11 * 11]);
    expect([-6, -5, 5, 6].map((x) => materialAt(terrain, x, 89))).toEqual([
      Empty,
      Zone,
      Zone,
      Empty,
    ]);
    expect([-21, -20, 21, 22].map((x) => materialAt(terrain, x, 88))).toEqual([
      Empty,
      Computer,
      Computer,
      Empty,
    ]);
  });

  it('may touch another, but not overlap it or leave the map', () => {
    const terrain = addSite(floored(), { x: 280, y: 47 });
    expect(addSite(terrain, { x: 22, y: 47 }).sites).toHaveLength(2);
    expect(() => addSite(terrain, { x: 21, y: 47 })).toThrow('overlaps site 0');
    expect(() => addSite(terrain, { x: 100, y: 76 })).toThrow(
      'site.y must be an integer from 0 to 75',
    );
  });

  it('is one of eight at most', () => {
    const sites = Array.from({ length: 9 }, (_, index) => ({ x: 50 * index, y: 0 }));
    expect(() => sites.reduce(addSite, floored(500))).toThrow(
      'the number of sites must be an integer from 1 to 8, got 9',
    );
  });
});
