import { eller, generateMaze, threeRules } from '@retro/kafka-maze';
import { RNG, Map as RotMap } from 'rot-js';
import { report } from '../harness/row.ts';
import { compare } from '../harness/timing.ts';

const SIZES = [
  { width: 1001, height: 1001, goal: { atLeast: 8, aim: 15 } },
  { width: 39, height: 23, goal: { atLeast: 2, aim: 5 } },
];

const SUBJECTS = [
  { name: "Eller's maze", algorithm: eller },
  { name: 'Solvable Kafka maze', algorithm: threeRules },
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

for (const { width, height, goal } of SIZES) {
  for (const { name, algorithm } of SUBJECTS) {
    const { ratio, detail } = await compare(
      (seed) => generateMaze({ width, height, seed, algorithm }),
      (seed) => rotEller(width, height, seed),
    );
    const work = `${name}, ${width} × ${height}`;
    report({ work, beside: 'rot.js EllerMaze', ratio, goal, detail });
  }
}
