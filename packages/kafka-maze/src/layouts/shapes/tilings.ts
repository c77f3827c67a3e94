import { DOWN, LEFT, NO_ROOM, RIGHT, UP } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import { distance } from './circle.ts';
import type { Shape } from './shape.ts';

const ROOT_3 = 1.7320508075688772;

// A hexagon's Up and Down stay in its column, and these two leave it.
const OTHER_UP = 4;
const OTHER_DOWN = 5;

/** Regular polygons in rows. Cells come in two kinds, told apart by `parity`. */
interface Tiling {
  readonly width: number;
  readonly height: number;
  readonly grain: Point;
  /** Half of a wall's length, where the wall is 1 from the centre. */
  readonly halfWall: number;
  /** For each parity, the sides that have a wall, clockwise. */
  readonly around: readonly (readonly number[])[];
  /** For each parity and side, the columns and the rows to the neighbour. */
  readonly steps: readonly (readonly (Step | undefined)[])[];
  parity(column: number, row: number): number;
  centre(column: number, row: number): Point;
}

type Step = readonly [columns: number, rows: number];

const STRAIGHT_STEPS: readonly Step[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function tile(columns: number, rows: number, tiling: Tiling): Shape {
  const { width, height, grain, halfWall, around, steps, parity } = tiling;
  const row = (cell: number): number => (cell / columns) | 0;
  const column = (cell: number): number => cell - row(cell) * columns;
  const centre = (cell: number): Point => tiling.centre(column(cell), row(cell));
  const cellOf = (x: number, y: number): number =>
    x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : NO_ROOM;
  return {
    cells: columns * rows,
    width,
    height,
    grain,
    column,
    row,
    centre,
    sides: () => steps[0].length,
    around: (cell) => around[parity(column(cell), row(cell))],
    neighbour(cell, side) {
      const y = row(cell);
      const x = cell - y * columns;
      const step = steps[parity(x, y)][side];
      return step ? cellOf(x + step[0], y + step[1]) : NO_ROOM;
    },
    along(cell, side, share) {
      const y = row(cell);
      const x = cell - y * columns;
      const step = steps[parity(x, y)][side] as Step;
      const here = tiling.centre(x, y);
      const beyond = tiling.centre(x + step[0], y + step[1]);
      const dx = (beyond.x - here.x) / 2;
      const dy = (beyond.y - here.y) / 2;
      const aside = (2 * share - 1) * halfWall;
      return { x: here.x + dx - dy * aside, y: here.y + dy + dx * aside };
    },
    // A regular polygon holds the points that are nearer its centre than any other.
    cellAt(point) {
      const guessX = Math.floor((point.x / width) * columns);
      const guessY = Math.floor((point.y / height) * rows);
      let [nearest, least] = [NO_ROOM, Infinity];
      for (const y of [guessY - 1, guessY, guessY + 1]) {
        for (const x of [guessX - 1, guessX, guessX + 1]) {
          const away = distance(point, tiling.centre(x, y));
          if (away < least) [nearest, least] = [cellOf(x, y), away];
        }
      }
      return nearest;
    },
  };
}

export function squares(columns: number, rows: number): Shape {
  return tile(columns, rows, {
    width: 2 * columns,
    height: 2 * rows,
    grain: { x: 1, y: 1 },
    halfWall: 1,
    around: [[UP, RIGHT, DOWN, LEFT]],
    steps: [STRAIGHT_STEPS],
    parity: () => 0,
    centre: (column, row) => ({ x: 2 * column + 1, y: 2 * row + 1 }),
  });
}

/** They stand on a point, and odd rows are half a room to the right. */
export function hexagons(columns: number, rows: number): Shape {
  return tile(columns, rows, {
    width: 2 * columns + (rows > 1 ? 1 : 0),
    height: (rows + 1 / 3) * ROOT_3,
    grain: { x: 1 / 7, y: 1 / ROOT_3 / 4 },
    halfWall: 1 / ROOT_3,
    around: [
      [UP, RIGHT, DOWN, OTHER_DOWN, LEFT, OTHER_UP],
      [OTHER_UP, RIGHT, OTHER_DOWN, DOWN, LEFT, UP],
    ],
    steps: [-1, 1].map((across) => [...STRAIGHT_STEPS, [across, -1], [across, 1]]),
    parity: (_, row) => row & 1,
    centre: (column, row) => ({ x: 2 * column + 1 + (row & 1), y: (row + 2 / 3) * ROOT_3 }),
  });
}

/** The first points up, and so has no side Up. */
export function triangles(columns: number, rows: number): Shape {
  const parity = (column: number, row: number): number => (column + row) & 1;
  return tile(columns, rows, {
    width: (columns + 1) * ROOT_3,
    height: 3 * rows,
    grain: { x: ROOT_3 / 4, y: 3 / 7 },
    halfWall: ROOT_3,
    around: [
      [RIGHT, DOWN, LEFT],
      [UP, RIGHT, LEFT],
    ],
    steps: [UP, DOWN].map((missing) =>
      STRAIGHT_STEPS.map((step, side) => (side === missing ? undefined : step)),
    ),
    parity,
    centre: (column, row) => ({ x: (column + 1) * ROOT_3, y: 3 * row + 2 - parity(column, row) }),
  });
}
