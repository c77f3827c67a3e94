import { readFileSync } from 'node:fs';
import { kruskal } from '@retro/kafka-maze';
import {
  carveLayout,
  graphLayout,
  hexLayout,
  layoutFromJson,
  layoutToJson,
  layoutToSvg,
  passagesOf,
  polarLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const LAYOUTS = {
  woven: squareLayout({ columns: 6, rows: 5, weave: 0.9 }),
  hex: hexLayout({ columns: 4, rows: 3, floors: 2, stairs: 0.4, mask: (x, y, z) => x + y === z }),
  triangle: triangleLayout({ columns: 5, rows: 3 }),
  polar: polarLayout({ rings: 3, mask: (column, ring) => ring === 2 && column < 2 }),
  graph: graphLayout({
    rooms: 4,
    edges: [
      [2, 3],
      [0, 1],
      [3, 0],
      [1, 2],
      [2, 0],
    ],
    points: [
      { x: 0, y: 0 },
      { x: 1.5, y: 0 },
      { x: 2, y: 1 },
      { x: -1, y: 1 },
    ],
  }),
};

test.each(Object.entries(LAYOUTS))(
  'the golden %s maze opens, and is written alike',
  (name, layout) => {
    const golden = readFileSync(new URL(`golden/layout-${name}.v1.json`, import.meta.url), 'utf8');
    const maze = carveLayout(layout, { seed: 1, ends: { start: 0, exit: 3 } });
    expect(layoutFromJson(golden)).toEqual({ ok: true, maze });
    expect(`${layoutToJson(maze)}\n`).toBe(golden);
  },
);

test('any maze is read back whole, however the file was saved', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(LAYOUTS)), fc.nat(), (layout, seed) => {
      const maze = carveLayout(layout, { seed, braid: 0.5 });
      const saved = JSON.stringify(JSON.parse(layoutToJson(maze)), undefined, 2);
      expect(layoutFromJson(`\ufeff${saved.replaceAll('\n', '\r\n')}`)).toEqual({ ok: true, maze });
    }),
  );
});

test('a graph with repeated edges is carved alike once it is read', () => {
  const layout = graphLayout({
    rooms: 4,
    edges: [
      [0, 1],
      [1, 0],
      [3, 2],
      [1, 2],
      [0, 3],
      [1, 3],
    ],
  });
  const { maze } = layoutFromJson(layoutToJson(carveLayout(layout)));
  for (let seed = 0; seed < 10; seed++) {
    const options = { seed, algorithm: kruskal };
    expect(passagesOf(carveLayout(maze, options))).toEqual(
      passagesOf(carveLayout(layout, options)),
    );
  }
});

const altered = (layout, change) =>
  JSON.stringify({ ...JSON.parse(layoutToJson(carveLayout(layout))), ...change });

test.each([
  [{ format: 'kafka-maze' }, 'wrong-format', '"kafka-maze-layout"'],
  [{ version: 2 }, 'newer-version', 'format 2'],
  [{ kind: 'constructor' }, 'damaged', 'kind must be one of'],
  [{ columns: 4096, rows: 4096 }, 'damaged', 'at most 4194304'],
  [{ mask: '01' }, 'damaged', 'mask must be 15 digits'],
  [{ passages: [[0, 14]] }, 'damaged', 'no passage can join rooms 0 and 14'],
  [{ exit: 15 }, 'damaged', 'exit must be an integer from 0 to 14'],
])('%j is refused as %s', (change, reason, message) => {
  expect(layoutFromJson(altered(LAYOUTS.triangle, change))).toEqual({
    ok: false,
    reason,
    message: expect.stringContaining(message),
  });
});

test('any value in any field gives a maze that can be drawn, or a reason', () => {
  const fields = 'kind columns rings rooms floors stairs weave mask edges points start passages';
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(LAYOUTS)),
      fc.constantFrom(...fields.split(' ')),
      fc.oneof(fc.jsonValue(), fc.nat(9), fc.array(fc.array(fc.nat(9), { maxLength: 2 }))),
      (layout, field, value) => {
        const result = layoutFromJson(altered(layout, { [field]: value }));
        expect(result.ok ? layoutToSvg(result.maze, { solution: true }) : result.message).not.toBe(
          '',
        );
      },
    ),
    { numRuns: 500 },
  );
});
