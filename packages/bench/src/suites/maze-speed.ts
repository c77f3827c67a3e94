import { generateMaze, MAZE_ALGORITHMS, type MazeOptions } from '@retro/kafka-maze';
import { RNG, Map as RotMap } from 'rot-js';
import { type Goal, report } from '../harness/row.ts';
import { compare } from '../harness/timing.ts';

interface Size {
  readonly width: number;
  readonly height: number;
  readonly goals: Readonly<Record<string, Goal>>;
}

const SEALED = 'threeRules with pockets';
const SIZES: readonly Size[] = [
  {
    width: 1001,
    height: 1001,
    goals: {
      eller: { atLeast: 8, aim: 15 },
      [SEALED]: { atLeast: 8, aim: 15 },
      threeRules: { atLeast: 5 },
    },
  },
  {
    width: 39,
    height: 23,
    goals: { eller: { atLeast: 2, aim: 5 }, [SEALED]: { atLeast: 2, aim: 5 } },
  },
];

const SUBJECTS: readonly [string, MazeOptions][] = [
  [SEALED, { pockets: true }],
  ...Object.entries(MAZE_ALGORITHMS).map(([name, algorithm]): [string, MazeOptions] => [
    name,
    { algorithm },
  ]),
];

/** rot.js hands its cells to a callback. This one keeps them, so both sides end with the same thing. */
function rotEller(width: number, height: number, seed: number): Uint8Array {
  const cells = new Uint8Array(width * height);
  RNG.setSeed(seed + 1);
  new RotMap.EllerMaze(width, height).create((x, y, wall) => {
    cells[y * width + x] = wall;
  });
  return cells;
}

// Eller's maze is the fastest of rot.js, and so the yardstick of every algorithm.
for (const { width, height, goals } of SIZES) {
  for (const [name, { algorithm, pockets }] of SUBJECTS) {
    const { ratio, detail } = await compare(
      (seed) => generateMaze({ width, height, seed, algorithm, pockets }),
      (seed) => rotEller(width, height, seed),
      { rounds: 11, warmUpMs: 150 },
    );
    const work = `${name}, ${width} × ${height}`;
    report({ work, beside: 'rot.js EllerMaze', ratio, goal: goals[name], detail });
  }
}
