import {
  aldousBroder,
  backtracker,
  eller,
  generateMaze,
  growingTree,
  kruskal,
  MAZE_ALGORITHMS,
  type MazeAlgorithm,
  type MazeTrace,
  prim,
  recursiveDivision,
  Side,
  sidewinder,
  solveMaze,
  threeRules,
  traceMaze,
  traceSolver,
  wilson,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapestCosts, scribbles, shapes } from './helpers.ts';

function replay({ first, steps }: MazeTrace) {
  const cells = first.cells.slice();
  for (const { type, x, y } of steps) {
    if (type !== 'open' && type !== 'close') continue;
    const value = type === 'open' ? 0 : 1;
    if (cells[y * first.width + x] === value) throw new Error(`${type} changes nothing`);
    cells[y * first.width + x] = value;
  }
  return cells;
}

const stepsOf = (algorithm: MazeAlgorithm) => [
  ...traceMaze({ width: 21, height: 15, seed: 3, algorithm }).steps,
];
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

const byHand: MazeAlgorithm = ({ cells, width }) => {
  cells.fill(0, width + 1, width + 4);
};
const composed: MazeAlgorithm = (draft) => {
  for (const each of [byHand, eller, threeRules, recursiveDivision, kruskal]) each(draft);
};

test.each(Object.entries({ ...MAZE_ALGORITHMS, byHand, composed }))(
  'the steps of %s end on the maze of generateMaze, whatever the options',
  (_, algorithm) => {
    const holes = (x: number, y: number) => x % 6 === 3 && y % 8 === 5;
    fc.assert(
      fc.property(shapes(24), fc.boolean(), fc.boolean(), (shape, masked, braided) => {
        const options = { ...shape, algorithm, mask: masked ? holes : undefined, braid: +braided };
        const trace = traceMaze(options);
        expect(trace.maze).toEqual(generateMaze(options));
        expect(replay(trace).join('')).toBe(trace.maze.cells.join(''));
        expect([...trace.steps]).toHaveLength(trace.steps.length);
      }),
      { numRuns: 12 },
    );
  },
);

test.each(Object.entries({ backtracker, prim, growingTree, eller, sidewinder, wilson }))(
  '%s shows a frontier or a walk, and leaves none behind',
  (_, algorithm) => {
    const marked = new Set();
    let most = 0;
    for (const { type, x, y } of stepsOf(algorithm)) {
      if (type === 'frontier' || type === 'walk') marked.add(`${x},${y}`);
      if (type === 'done' || type === 'erase') marked.delete(`${x},${y}`);
      most = Math.max(most, marked.size);
    }
    expect([most > 4, marked.size]).toEqual([true, 0]);
  },
);

test("wilson's walk moves a room at a time, erases from its end, and becomes the passage", () => {
  const trail = [];
  let erased = 0;
  for (const { type, x, y } of stepsOf(wilson).slice(1)) {
    if (type === 'walk') {
      if (trail.length) expect(distance(trail.at(-1), { x, y })).toBe(2);
      trail.push({ x, y });
    }
    if (type === 'erase') {
      expect(trail.pop()).toEqual({ x, y });
      erased++;
    }
    if (type === 'done') expect(trail.shift()).toEqual({ x, y });
  }
  expect(erased).toBeGreaterThan(10);
});

test('aldousBroder shows each step of its walk', () => {
  const visits = stepsOf(aldousBroder).filter(({ type }) => type === 'visit');
  expect(visits.length).toBeGreaterThan(300);
  expect(new Set(visits.slice(1).map((step, i) => distance(step, visits[i])))).toEqual(
    new Set([2]),
  );
});

test('recursiveDivision adds walls, and kruskal opens doors all over the maze', () => {
  const types = stepsOf(recursiveDivision).map(({ type }) => type);
  expect(types.slice(0, -1)).toEqual(Array(9 * 6).fill('close'));
  const rows = stepsOf(kruskal).map(({ y }) => y);
  expect(rows.filter((y, i) => y < rows[i - 1]).length).toBeGreaterThan(25);
});

test("a user's marks, and doors written through `door`, come in the order made", () => {
  const algorithm: MazeAlgorithm = ({ cells, door, open, mark }) => {
    cells[door(2, Side.Right)] = 0;
    mark?.('visit', 1);
    open(0, Side.Right);
  };
  expect([...traceMaze({ width: 5, height: 5, algorithm, pockets: true }).steps]).toEqual([
    { type: 'open', x: 2, y: 3 },
    { type: 'visit', x: 3, y: 1 },
    { type: 'open', x: 2, y: 1 },
    { type: 'open', x: 4, y: 1 },
  ]);
});

test('only a traced draft has hooks', () => {
  const keys: string[] = [];
  generateMaze({ algorithm: (draft) => keys.push(...Object.keys(draft)) });
  expect(keys).toContain('open');
  expect(keys).not.toContain('mark');
});

test('a trace refuses a maze past its limit', () => {
  expect(() => traceMaze({ width: 2049, height: 2049 })).toThrow('at most 4194304 to trace');
});

test('the solver searches in order of distance, and ends on the path of solveMaze', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      const trace = traceSolver(maze);
      const steps = [...trace.steps];
      expect(trace.path).toEqual(solveMaze(maze));
      const of = (wanted: string) => steps.filter(({ type }) => type === wanted);
      expect(of('path').map(({ x, y }) => ({ x, y }))).toEqual(trace.path?.toReversed() ?? []);
      const cost = ({ x, y }) => (maze.cells[y * maze.width + x] ? Infinity : 1);
      const truth = cheapestCosts(maze, maze.start, cost);
      expect(steps.filter(({ x, y, distance }) => truth[y * maze.width + x] !== distance)).toEqual(
        [],
      );
      const searched = of('done').map(({ distance }) => distance);
      expect(searched).toEqual(searched.toSorted((a, b) => a - b));
      if (trace.path) expect(of('done').at(-1)).toMatchObject(maze.exit);
      else expect(searched).toHaveLength(truth.filter(Number.isFinite).length);
      expect([...trace.steps]).toEqual(steps);
    }),
    { numRuns: 50 },
  );
});
