import { backtracker, generateMaze, kruskal, mazeToSvg, prim, wilson } from '@retro/kafka-maze';
import {
  carveLayout,
  hexLayout,
  type Layout,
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

const TILES = { width: 2001, height: 2001 };
/** Each has about `side` × `side` rooms: a million to within 0.2%. */
const LAYOUTS: Record<string, (side: number) => Layout> = {
  squares: (side) => squareLayout({ columns: side, rows: side }),
  hexagons: (side) => hexLayout({ columns: side, rows: side }),
  triangles: (side) => triangleLayout({ columns: side, rows: side }),
  rings: (side) => polarLayout({ rings: Math.round(0.57 * side) }),
  'squares on 4 floors': (side) => squareLayout({ columns: side / 2, rows: side / 2, floors: 4 }),
  'woven squares': (side) => squareLayout({ columns: side, rows: side, weave: 0.3 }),
};

for (const [shape, make] of Object.entries(LAYOUTS)) {
  const layout = make(1000);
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

for (const side of [20, 300]) {
  const tiles = generateMaze({ width: 2 * side + 1, height: 2 * side + 1, algorithm: backtracker });
  const beside = 'as many rooms of tiles';
  const goal = { atMost: 4 };
  for (const [shape, make] of Object.entries(LAYOUTS)) {
    const maze = carveLayout(make(side));
    const { ratio, detail } = await compare(
      () => mazeToSvg(tiles),
      () => layoutToSvg(maze),
    );
    // Rings come only in some numbers of rooms.
    const perRoom = side ** 2 / maze.rooms;
    const bytes = layoutToSvg(maze).length / mazeToSvg(tiles).length;
    const work = `layoutToSvg of ${maze.rooms} ${shape}`;
    report({ work: `${work}: time`, beside, ratio: ratio * perRoom, goal, detail });
    report({ work: `${work}: bytes`, beside, ratio: bytes * perRoom, goal });
  }
}

function scale(name: string, side: number, prepare: (side: number) => (seed: number) => unknown) {
  const small = prepare(Math.round(side / Math.sqrt(10)));
  return reportScaling(`${name}, ${side} × ${side}`, small, prepare(side), {
    memory: workingBytes,
  });
}

const { hexagons } = LAYOUTS;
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
