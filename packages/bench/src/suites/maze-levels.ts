import {
  connectRegions,
  fieldOfView,
  generateCave,
  generateDungeon,
  generateMaze,
  type Maze,
  mazeDifficulty,
  mazeFromPixels,
  mazeToPixels,
  mazeToTiled,
  type Point,
  placeEnds,
  placeLocks,
  wilson,
} from '@retro/kafka-maze';
import { FOV, RNG, Map as RotMap } from 'rot-js';
import { workingBytes } from '../harness/memory.ts';
import { report } from '../harness/row.ts';
import { reportScaling } from '../harness/scaling.ts';
import { compare, timeAlone, type Work } from '../harness/timing.ts';

const SIDE = 201;
const SMOOTHING = 4;
// The areas are 1 to 9.97.
const SIZES = [317, 1001].map((side) => ({ width: side, height: side }));

/** rot.js hands its cells to a callback. This one keeps them, so both sides end with the same thing. */
function keepCells(
  seed: number,
  create: (keep: (x: number, y: number, wall: number) => void) => void,
): Uint8Array {
  const cells = new Uint8Array(SIDE * SIDE);
  RNG.setSeed(seed + 1);
  create((x, y, wall) => {
    cells[y * SIDE + x] = wall;
  });
  return cells;
}

// Digger gives up after a second by default, which would flatter it on a slow machine.
const rotDigger: Work = (seed) =>
  keepCells(seed, (keep) => new RotMap.Digger(SIDE, SIDE, { timeLimit: Infinity }).create(keep));

const rotCellular: Work = (seed) =>
  keepCells(seed, (keep) => {
    const cave = new RotMap.Cellular(SIDE, SIDE).randomize(0.5);
    for (let round = 0; round < SMOOTHING; round++) cave.create();
    cave.connect(keep, 0);
  });

const LEVELS = [
  { name: 'Dungeon', generate: generateDungeon, beside: 'rot.js Digger', peer: rotDigger },
  { name: 'Cave', generate: generateCave, beside: 'rot.js Cellular, connected', peer: rotCellular },
];

for (const { name, generate, beside, peer } of LEVELS) {
  const ours: Work = (seed) => generate({ width: SIDE, height: SIDE, seed });
  const { ratio, detail } = await compare(ours, peer, { rounds: 7 });
  report({
    work: `${name}, ${SIDE} × ${SIDE}`,
    beside,
    ratio,
    goal: { atLeast: 5, aim: 20 },
    detail,
  });
}

const RADIUS = 8;
const VIEWERS = 500;
const VIEWED = { cave: generateCave, dungeon: generateDungeon, maze: generateMaze };
const ROT_VIEWS = {
  RecursiveShadowcasting: FOV.RecursiveShadowcasting,
  PreciseShadowcasting: FOV.PreciseShadowcasting,
  DiscreteShadowcasting: FOV.DiscreteShadowcasting,
};

for (const [kind, generate] of Object.entries(VIEWED)) {
  for (const side of [81, 1001]) {
    const level = generate({ width: side, height: side, seed: 1 });
    const open = [...level.cells.keys()].filter((cell) => !level.cells[cell]);
    const viewers = Array.from({ length: VIEWERS }, (_, n) => {
      const cell = open[Math.floor((n * open.length) / VIEWERS)];
      return { x: cell % side, y: Math.floor(cell / side) };
    });
    const passes = (x: number, y: number): boolean =>
      x >= 0 && x < side && y >= 0 && y < side && !level.cells[y * side + x];
    const peers = [];
    for (const [name, View] of Object.entries(ROT_VIEWS)) {
      const view = new View(passes);
      const work: Work = () =>
        viewers.map((from) => {
          const seen: Point[] = [];
          view.compute(from.x, from.y, RADIUS, (x, y) => seen.push({ x, y }));
          return seen.length;
        });
      peers.push({ name, work, ms: await timeAlone(work, { rounds: 3, warmUpMs: 100 }) });
    }
    const [fastest] = peers.sort((a, b) => a.ms - b.ms);
    const ours: Work = () =>
      viewers.map((from) => fieldOfView(level, { from, radius: RADIUS }).length);
    report({
      work: `${VIEWERS} fields of view of radius ${RADIUS}, ${kind} of ${side} × ${side}`,
      beside: `rot.js ${fastest.name}`,
      goal: { atLeast: 2, aim: 5 },
      ...(await compare(ours, fastest.work, { rounds: 7 })),
    });
  }
}

function scale<T>(
  name: string,
  inputs: T[],
  work: (input: T, seed: number) => unknown,
): Promise<void> {
  const [small, large] = inputs.map((input) => (seed: number) => work(input, seed));
  return reportScaling(`${name}, 1001 × 1001`, small, large, {
    memory: workingBytes,
    sampleMs: 100,
  });
}

const airy = SIZES.map((size) => generateMaze(size));
const perfect = SIZES.map((size) => generateMaze({ ...size, algorithm: wilson }));

await scale('generateDungeon', SIZES, (size, seed) => generateDungeon({ ...size, seed }));
await scale('generateCave', SIZES, (size, seed) => generateCave({ ...size, seed }));
await scale('connectRegions', airy, (maze) => connectRegions(maze));
await scale('placeEnds', perfect, (maze) => placeEnds(maze, 'longest'));
// With the ends furthest apart, the solver covers the whole maze at both sizes.
const longest = perfect.map((maze) => placeEnds(maze, 'longest'));
await scale('mazeDifficulty', longest, (maze) => mazeDifficulty(maze));
await scale('placeLocks', longest, (maze, seed) => placeLocks(maze, { count: 3, seed }));
await scale('mazeToTiled', perfect, (maze) => mazeToTiled(maze));
await scale(
  'mazeFromPixels',
  perfect.map((maze: Maze) => mazeToPixels(maze)),
  (pixels) => mazeFromPixels(pixels),
);
