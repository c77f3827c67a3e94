import {
  backtracker,
  eller,
  generateMaze,
  kruskal,
  mazeWindow,
  prim,
  recursiveDivision,
  sidewinder,
  solveMaze,
  threeRules,
  wilson,
} from '@retro/kafka-maze';
import { workingBytes } from '../harness/memory.ts';
import { reportScaling } from '../harness/scaling.ts';

// The areas are 1 to 9.97.
const SMALL = { width: 317, height: 317 };
const LARGE = { width: 1001, height: 1001 };

const ALGORITHMS = {
  threeRules,
  backtracker,
  eller,
  kruskal,
  prim,
  wilson,
  recursiveDivision,
  sidewinder,
};

function scale(name: string, work: (size: typeof SMALL, seed: number) => unknown): Promise<void> {
  return reportScaling(
    `${name}, 1001 × 1001`,
    (seed) => work(SMALL, seed),
    (seed) => work(LARGE, seed),
    { memory: workingBytes, sampleMs: 100 },
  );
}

for (const [name, algorithm] of Object.entries(ALGORITHMS)) {
  await scale(name, (size, seed) => generateMaze({ ...size, seed, algorithm }));
}
await scale('mazeWindow', (size, seed) => mazeWindow({ ...size, seed, x: -500, y: 1e9 }));

// Several mazes, since the share that a search covers differs from one to the next.
const SOLVED_MAZES = 8;
const [smallMazes, largeMazes] = [SMALL, LARGE].map((size) =>
  Array.from({ length: SOLVED_MAZES }, (_, seed) => generateMaze({ ...size, seed })),
);
await scale('solveMaze', (size, call) =>
  solveMaze((size === SMALL ? smallMazes : largeMazes)[call % SOLVED_MAZES]),
);
