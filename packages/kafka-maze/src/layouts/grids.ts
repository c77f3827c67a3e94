import { checkInteger, checkNumber, checkObject, throwBadArgument } from '@private/checks';
import { NO_ROOM } from '../constants.ts';
import { MAX_DEPTH } from '../generate/algorithms/random-walk.ts';
import type { ConnectMaskOptions } from '../masks/connect-mask.ts';
import { type Figure, fitFigure, readFigure } from './figure.ts';
import { type Layout, MAX_ROOMS, type Plan } from './layout.ts';
import { linkRooms } from './link-rooms.ts';
import { makeLayout } from './outline.ts';
import { labelPieces } from './pieces.ts';
import { planRings } from './shapes/polar.ts';
import type { Shape } from './shapes/shape.ts';
import { shapeOf } from './shapes/shape-of.ts';

const MAX_LINES = 4096;
const MAX_RINGS = 1000;
const MAX_FLOORS = 256;
const DEFAULT_STAIRS = 0.05;

/**
 * The rooms to leave out: a function that is true for them, or a value for each room of one floor,
 * by rows. In a polar layout the row is the ring, and the column counts clockwise from the top.
 */
export type LayoutMask =
  ((column: number, row: number, floor: number) => boolean) | ArrayLike<number | boolean>;

/** The options that all grids share. */
export interface LayoutOptions {
  /**
   * A word or a picture to fill, in its true proportions, from `maskFromWord`, `maskFromPixels` or
   * `connectMask`. It is made as large as fits, and its parts are bridged. Default: none.
   */
  readonly shape?: Pick<ConnectMaskOptions, 'width' | 'height' | 'mask'>;
  /** Rooms to leave out. The others are numbered without gaps. Default: none. */
  readonly mask?: LayoutMask;
  /** Copies of the grid, one above another, from 1 to 256. Default 1. */
  readonly floors?: number;
  /** The share of rooms that may have stairs to the floor above; one always may. Default 0.05. */
  readonly stairs?: number;
}

/** The options of {@link hexLayout} and {@link triangleLayout}. */
export interface GridLayoutOptions extends LayoutOptions {
  /** Rooms in a row, from 1 to 4,096. Default, only with a `shape`: as its proportions ask. */
  readonly columns?: number;
  /** From 1 to 4,096. Default, only with a `shape`: as its proportions ask. */
  readonly rows?: number;
}

/** The options of {@link squareLayout}. */
export interface SquareLayoutOptions extends GridLayoutOptions {
  /** The chance that one passage crosses over another in a room where it can. Default 0. */
  readonly weave?: number;
}

/** The options of {@link polarLayout}. */
export interface PolarLayoutOptions extends LayoutOptions {
  /** From 1 to 1,000, with the room in the centre. Default, only with a `shape`: as its size asks. */
  readonly rings?: number;
}

type GridPlan = Exclude<Plan, { kind: 'graph' }>;

function readMask(mask: LayoutMask | undefined, shape: Shape): (cell: number) => unknown {
  const { cells, column, row } = shape;
  if (mask === undefined) return () => false;
  if (typeof mask === 'function') {
    return (cell) => mask(column(cell % cells), row(cell % cells), Math.floor(cell / cells));
  }
  checkInteger('mask.length', mask?.length, cells, cells);
  return (cell) => mask[cell % cells];
}

function build(plan: GridPlan, options: LayoutOptions, figure?: Figure, weave: number = 0): Layout {
  const { mask, floors = 1, stairs = DEFAULT_STAIRS } = options;
  checkInteger('floors', floors, 1, MAX_FLOORS);
  checkNumber('stairs', stairs, 0, 1);
  const shape = shapeOf(plan);
  const count = shape.cells * floors;
  if (count > MAX_ROOMS)
    throwBadArgument(RangeError, 'the rooms of all floors', `at most ${MAX_ROOMS}`, count);
  const isLeftOut = readMask(mask, shape);
  const inFigure = figure && fitFigure(figure, shape, plan.kind === 'polar');
  const roomAt = new Int32Array(count).fill(NO_ROOM);
  const kept = new Int32Array(count);
  let rooms = 0;
  for (let cell = 0; cell < count; cell++) {
    if (inFigure?.[cell % shape.cells] === 0 || isLeftOut(cell)) continue;
    roomAt[cell] = rooms;
    kept[rooms++] = cell;
  }
  if (rooms === 0)
    throw new RangeError('mask must leave a room: it is true for those to leave out');
  const cells = kept.slice(0, rooms);
  const links = linkRooms({ shape, floors, cells, roomAt }, weave > 0, stairs);
  const lines = plan.kind === 'polar' ? [plan.rings, plan.rings] : [plan.columns, plan.rows];
  // Narrower grids may have no loop, and triangles may even fall apart.
  const isWhole = rooms === count && Math.min(...lines) > 2;
  const depth = floors * (lines[0] + lines[1]);
  const extent = isWhole && depth <= MAX_DEPTH ? { depth } : { pieces: labelPieces(links) };
  return makeLayout(floors, { ...links, plan, cells, weave, stairs, ...extent }, shape);
}

/** A side that is not given follows from the figure. With neither, a room stands for one of its rooms. */
function buildGrid(
  kind: 'square' | 'hex' | 'triangle',
  options: GridLayoutOptions,
  weave?: number,
): Layout {
  let { columns, rows } = options;
  const figure = readFigure(options.shape);
  if (columns !== undefined || !figure) checkInteger('columns', columns, 1, MAX_LINES);
  if (rows !== undefined || !figure) checkInteger('rows', rows, 1, MAX_LINES);
  if (figure) {
    const [one, two] = [2, 3].map((lines) => shapeOf({ kind, columns: lines, rows: lines }));
    const step = { x: two.width - one.width, y: two.height - one.height };
    const width = columns && one.width + (columns - 2) * step.x;
    const height = rows && one.height + (rows - 2) * step.y;
    const scale = width ? width / figure.width : height ? height / figure.height : 1;
    columns ??= Math.max(1, 2 + Math.round((scale * figure.width - one.width) / step.x));
    rows ??= Math.max(1, 2 + Math.round((scale * figure.height - one.height) / step.y));
  }
  const plan = {
    kind,
    columns: checkInteger('columns', columns, 1, MAX_LINES),
    rows: checkInteger('rows', rows, 1, MAX_LINES),
  };
  return build(plan, options, figure, weave);
}

/**
 * Lays out square rooms in rows, with crossings if they are woven.
 *
 * @group Lay out rooms
 * @throws RangeError or TypeError for a bad option, and past 4,194,304 rooms.
 * @example
 * ```ts
 * import { carveLayout, layoutToSvg, squareLayout } from '@retro/kafka-maze/layouts';
 *
 * const woven = layoutToSvg(carveLayout(squareLayout({ columns: 20, rows: 15, weave: 0.4 })));
 * const tower = layoutToSvg(carveLayout(squareLayout({ columns: 8, rows: 8, floors: 3 })));
 * ```
 */
export function squareLayout(options: SquareLayoutOptions): Layout {
  const { weave = 0 } = checkObject('options', options);
  return buildGrid('square', options, checkNumber('weave', weave, 0, 1));
}

/**
 * Lays out hexagons in rows, with the odd rows half a room to the right.
 *
 * @group Lay out rooms
 * @throws RangeError or TypeError for a bad option, and past 4,194,304 rooms.
 * @example
 * ```ts
 * import { maskFromWord } from '@retro/kafka-maze';
 * import { carveLayout, hexLayout, layoutToSvg } from '@retro/kafka-maze/layouts';
 *
 * const plain = hexLayout({ columns: 20, rows: 15 });
 * const word = hexLayout({ rows: 30, shape: maskFromWord('Hi') });
 * console.log(plain.rooms, layoutToSvg(carveLayout(word, { seed: 1 })));
 * ```
 */
export function hexLayout(options: GridLayoutOptions): Layout {
  return buildGrid('hex', checkObject('options', options));
}

/**
 * Lays out triangles in rows, pointing up and down by turns.
 *
 * @group Lay out rooms
 * @throws RangeError or TypeError for a bad option, and past 4,194,304 rooms.
 * @example
 * ```ts
 * import { carveLayout, layoutToSvg, triangleLayout } from '@retro/kafka-maze/layouts';
 *
 * // One large triangle: each row has two rooms more than the row above.
 * const mask = (column: number, row: number) => Math.abs(column - 10) > row;
 * console.log(layoutToSvg(carveLayout(triangleLayout({ columns: 21, rows: 11, mask }))));
 * ```
 */
export function triangleLayout(options: GridLayoutOptions): Layout {
  return buildGrid('triangle', checkObject('options', options));
}

/**
 * Lays out rings of rooms round one in the centre, which is room 0.
 *
 * @group Lay out rooms
 * @throws RangeError or TypeError for a bad option, and past 4,194,304 rooms.
 * @example
 * ```ts
 * import { carveLayout, layoutToSvg, polarLayout } from '@retro/kafka-maze/layouts';
 *
 * console.log(layoutToSvg(carveLayout(polarLayout({ rings: 8 }), { seed: 1 })));
 * ```
 */
export function polarLayout(options: PolarLayoutOptions): Layout {
  const figure = readFigure(checkObject('options', options).shape);
  const { rings = figure && Math.ceil(figure.radius / 2) } = options;
  return build(planRings(checkInteger('rings', rings, 1, MAX_RINGS)), options, figure);
}
