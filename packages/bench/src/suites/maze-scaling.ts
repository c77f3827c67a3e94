import {
  aldousBroder,
  backtracker,
  endlessWindow,
  generateMaze,
  MAZE_ALGORITHMS,
  solveMaze,
  traceMaze,
} from '@retro/kafka-maze';
import { workingBytes } from '../harness/memory.ts';
import { report } from '../harness/row.ts';
import { reportScaling } from '../harness/scaling.ts';
import { compare } from '../harness/timing.ts';

// The areas are 1 to 9.97.
const SMALL = { width: 317, height: 317 };
const LARGE = { width: 1001, height: 1001 };

function scale(name: string, work: (size: typeof SMALL, seed: number) => unknown): Promise<void> {
  return reportScaling(
    `${name}, 1001 × 1001`,
    (seed) => work(SMALL, seed),
    (seed) => work(LARGE, seed),
    { memory: workingBytes, sampleMs: 100 },
  );
}

for (const [name, algorithm] of Object.entries(MAZE_ALGORITHMS)) {
  if (algorithm === aldousBroder) continue;
  await scale(name, (size, seed) => generateMaze({ ...size, seed, algorithm }));
}

// Covering n rooms takes about n log² n steps, so this row has no goal.
const covering = await compare(
  (seed) => generateMaze({ ...SMALL, seed, algorithm: aldousBroder }),
  (seed) => generateMaze({ ...LARGE, seed, algorithm: aldousBroder }),
  { rounds: 9 },
);
report({ work: 'aldousBroder, 1001 × 1001: time', beside: 'a tenth of it', ...covering });

await scale('traceMaze', (size, seed) => traceMaze({ ...size, seed, algorithm: backtracker }));
await scale('endlessWindow', (size, seed) => endlessWindow({ ...size, seed, x: -500, y: 1e9 }));

// Several mazes, since the share that a search covers differs from one to the next.
const SOLVED_MAZES = 8;
const [smallMazes, largeMazes] = [SMALL, LARGE].map((size) =>
  Array.from({ length: SOLVED_MAZES }, (_, seed) => generateMaze({ ...size, seed })),
);
await scale('solveMaze', (size, call) =>
  solveMaze((size === SMALL ? smallMazes : largeMazes)[call % SOLVED_MAZES]),
);
