import { backtracker, generateMaze, kruskal, prim, wilson } from '@retro/kafka-maze';
import {
  carveLayout,
  hexLayout,
  layoutToSvg,
  polarLayout,
  solveLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { workingBytes } from '../harness/memory.ts';
import { report } from '../harness/row.ts';
import { reportScaling } from '../harness/scaling.ts';
import { compare } from '../harness/timing.ts';

// Each has a million rooms, to within 0.2%.
const TILES = { width: 2001, height: 2001 };
const GRID = { columns: 1000, rows: 1000 };
const LAYOUTS = {
  squares: () => squareLayout(GRID),
  hexagons: () => hexLayout(GRID),
  triangles: () => triangleLayout(GRID),
  rings: () => polarLayout({ rings: 570 }),
  'squares on 4 floors': () => squareLayout({ columns: 500, rows: 500, floors: 4 }),
  'woven squares': () => squareLayout({ ...GRID, weave: 0.3 }),
};

for (const [shape, make] of Object.entries(LAYOUTS)) {
  const layout = make();
  const others = shape === 'hexagons' ? { kruskal, prim } : {};
  for (const [name, algorithm] of Object.entries({ backtracker, wilson, ...others })) {
    const { ratio, detail } = await compare(
      (seed) => generateMaze({ ...TILES, seed, algorithm }),
      (seed) => carveLayout(layout, { seed, algorithm }),
      { rounds: 5 },
    );
    // Weaving builds the carved maze a second time.
    const goal = shape === 'woven squares' ? undefined : { atMost: 3 };
    const work = `${name} on a million ${shape}: time`;
    report({ work, beside: 'as many rooms of tiles', ratio, goal, detail });
  }
}

function scale(name: string, side: number, prepare: (side: number) => (seed: number) => unknown) {
  const small = prepare(Math.round(side / Math.sqrt(10)));
  return reportScaling(`${name}, ${side} × ${side}`, small, prepare(side), {
    memory: workingBytes,
  });
}

const hexagons = (side: number) => hexLayout({ columns: side, rows: side });
await scale('hexLayout', 500, (side) => () => hexagons(side));
await scale('carveLayout', 500, (side) => {
  const layout = hexagons(side);
  return (seed) => carveLayout(layout, { seed });
});
await scale('solveLayout', 500, (side) => {
  const maze = carveLayout(hexagons(side));
  return () => solveLayout(maze);
});
await scale('layoutToSvg', 158, (side) => {
  const maze = carveLayout(hexagons(side));
  return () => layoutToSvg(maze);
});
