import {
  backtracker,
  distanceMap,
  generateCave,
  generateDungeon,
  generateMaze,
  type Maze,
  type MazeLike,
  type Point,
  prepareMaze,
  solveMaze,
} from '@retro/kafka-maze';
import { createRng, shuffle } from '@retro/rng';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import { Path } from 'rot-js';
import { report } from '../harness/row.ts';
import { compare } from '../harness/timing.ts';

interface Trip {
  readonly from: Point;
  readonly to: Point;
}

const SIDES = [81, 301, 1001];
const SHORT_TRIPS = 100;
const SHORT_STEPS = 10;
const LONG_TRIPS = 1000;

const LEVELS = {
  cave: generateCave,
  dungeon: generateDungeon,
  maze: (size: { width: number; height: number; seed: string }) =>
    generateMaze({ ...size, algorithm: backtracker }),
};

/** Some of the cells, drawn at random, whose value is `wanted`. */
function draw(maze: Maze, values: Uint8Array | Int32Array, wanted: number, count: number): Point[] {
  const cells: number[] = [];
  for (let at = values.indexOf(wanted); at >= 0; at = values.indexOf(wanted, at + 1))
    cells.push(at);
  const chosen = shuffle(createRng(cells[0]), cells)[0].slice(0, count);
  return chosen.map((cell) => ({ x: cell % maze.width, y: Math.floor(cell / maze.width) }));
}

function rotSteps({ width, height, cells }: Maze, { from, to }: Trip): number {
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x] === 0;
  const path: Point[] = [];
  new Path.AStar(to.x, to.y, isOpen, { topology: 4 }).compute(from.x, from.y, (x, y) => {
    path.push({ x, y });
  });
  return path.length - 1;
}

const ourSteps = (maze: MazeLike, trip: Trip): number => (solveMaze(maze, trip)?.length ?? 0) - 1;

/** Both sides give the steps of all their paths together, which must be the same. */
async function race(ours: () => number, peer: () => number, rounds: number) {
  const totals = new Set<number>();
  const [first, second] = [ours, peer].map((work) => () => totals.add(work()));
  const { ratio, detail } = await compare(first, second, { rounds });
  if (totals.size !== 1) throw new Error(`The paths differ in length: ${[...totals].join(', ')}`);
  return { ratio, detail };
}

const total = (trips: readonly Trip[], steps: (trip: Trip) => number): number =>
  trips.reduce((sum, trip) => sum + steps(trip), 0);

for (const side of SIDES) {
  for (const [name, generate] of Object.entries(LEVELS)) {
    const maze = generate({ width: side, height: side, seed: 'paths' });
    const where = `${name} of ${side} × ${side}`;
    const open = draw(maze, maze.cells, 0, 2 * LONG_TRIPS);

    const short = open.slice(0, SHORT_TRIPS).map((from) => {
      const near = distanceMap(maze, { from, maxSteps: SHORT_STEPS });
      return { from, to: draw(maze, near, SHORT_STEPS, 1)[0] };
    });
    report({
      work: `100 paths of 10 steps, ${where}`,
      beside: 'rot.js AStar',
      goal: { atLeast: 5, aim: 15 },
      ...(await race(
        () => total(short, (trip) => ourSteps(maze, trip)),
        () => total(short, (trip) => rotSteps(maze, trip)),
        21,
      )),
    });

    const long = open.slice(LONG_TRIPS).map((to, i) => ({ from: open[i], to }));
    const ours = (): number => {
      const prepared = prepareMaze(maze);
      return total(long, (trip) => ourSteps(prepared, trip));
    };
    // It lists only the corners of a path, where we list every cell.
    const peer = (): number => {
      const planner = createPlanner(ndarray(maze.cells, [side, side], [1, side]));
      return total(long, ({ from, to }) => planner.search(from.x, from.y, to.x, to.y, []));
    };
    report({
      work: `Preparing and 1,000 paths, ${where}`,
      beside: 'l1-path-finder',
      goal: { atLeast: 1.5, aim: 3 },
      ...(await race(ours, peer, side > 500 ? 1 : 7)),
    });
  }
}
