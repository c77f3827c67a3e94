import { DOWN, LEFT, NO_ROOM, RIGHT, UP } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import type { Shape } from './shape.ts';

const ROOT_3 = 1.7320508075688772;

// A hexagon's Up and Down stay in its column, and these two leave it.
const OTHER_UP = 4;
const OTHER_DOWN = 5;

/** Regular polygons in rows. Cells come in two kinds, told apart by `parity`. */
interface Tiling {
  readonly width: number;
  readonly height: number;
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

function straightSteps(): Step[] {
  return [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
}

function tile(columns: number, rows: number, tiling: Tiling): Shape {
  const { width, height, halfWall, around, steps, parity } = tiling;
  const row = (cell: number): number => (cell / columns) | 0;
  const column = (cell: number): number => cell - row(cell) * columns;
  const stepOf = (cell: number, side: number) => steps[parity(column(cell), row(cell))][side];
  const centre = (cell: number): Point => tiling.centre(column(cell), row(cell));
  return {
    cells: columns * rows,
    width,
    height,
    column,
    row,
    centre,
    sides: () => steps[0].length,
    around: (cell) => around[parity(column(cell), row(cell))],
    neighbour(cell, side) {
      let y = row(cell);
      let x = cell - y * columns;
      const step = steps[parity(x, y)][side];
      if (!step) return NO_ROOM;
      x += step[0];
      y += step[1];
      return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : NO_ROOM;
    },
    wall(cell, side) {
      const [across, down] = stepOf(cell, side) as Step;
      const { x, y } = centre(cell);
      const beyond = tiling.centre(column(cell) + across, row(cell) + down);
      const [dx, dy] = [(beyond.x - x) / 2, (beyond.y - y) / 2];
      const at = (along: number): Point => ({ x: x + dx - dy * along, y: y + dy + dx * along });
      return { from: at(-halfWall), to: at(halfWall), middle: at(0) };
    },
    bend: (cell) => ({ from: centre(cell), to: centre(cell) }),
  };
}

export function squares(columns: number, rows: number): Shape {
  return tile(columns, rows, {
    width: 2 * columns,
    height: 2 * rows,
    halfWall: 1,
    around: [[UP, RIGHT, DOWN, LEFT]],
    steps: [straightSteps()],
    parity: () => 0,
    centre: (column, row) => ({ x: 2 * column + 1, y: 2 * row + 1 }),
  });
}

/** They stand on a point, and odd rows are half a room to the right. */
export function hexagons(columns: number, rows: number): Shape {
  return tile(columns, rows, {
    width: 2 * columns + (rows > 1 ? 1 : 0),
    height: (rows + 1 / 3) * ROOT_3,
    halfWall: 1 / ROOT_3,
    around: [
      [UP, RIGHT, DOWN, OTHER_DOWN, LEFT, OTHER_UP],
      [OTHER_UP, RIGHT, OTHER_DOWN, DOWN, LEFT, UP],
    ],
    steps: [-1, 1].map((across) => [...straightSteps(), [across, -1], [across, 1]]),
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
    halfWall: ROOT_3,
    around: [
      [RIGHT, DOWN, LEFT],
      [UP, RIGHT, LEFT],
    ],
    steps: [UP, DOWN].map((missing) =>
      straightSteps().map((step, side) => (side === missing ? undefined : step)),
    ),
    parity,
    centre: (column, row) => ({ x: (column + 1) * ROOT_3, y: 3 * row + 2 - parity(column, row) }),
  });
}
