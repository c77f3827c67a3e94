import { checkBoolean, checkObject } from '@private/checks';
import { openNeighbours } from '../analyse/neighbours.ts';
import { MAX_SIDE, OPEN, SIDE_COUNT, WALL } from '../constants.ts';
import { EXIT, SEAM, START } from '../draw/overlay.ts';
import { type Grid, type Rect, wallTest } from '../grid.ts';
import { checkPixels, MAX_PIXELS, type PixelsLike } from '../pixels.ts';
import { borderOpenings, withEnds } from './infer-ends.ts';
import { findCells } from './picture/cell-edges.ts';
import { classifyPixels } from './picture/classify.ts';
import { boundsOf, cropAndShrink, findMaze } from './picture/crop.ts';
import { failure, type MazeResult, tooLarge } from './result.ts';

/** The options of {@link mazeFromPixels}. */
export interface ReadPixelsOptions {
  /** `true` for light walls on a dark floor. Default: `false`. */
  readonly lightWalls?: boolean;
}

type Edges = readonly number[];

/** The cells that were read, where they lie, and how many pixels disagree with them. */
interface Reading {
  readonly grid: Grid;
  readonly columns: Edges;
  readonly rows: Edges;
  readonly ink: number;
  readonly strays: number;
  readonly isThin?: boolean;
}

/** The share of the ink that may disagree with the cells that were read. */
const MOST_STRAY_INK = 0.3;
/** A picture with this share of ink shows masses, as of a cave, and not lines. */
const SOLID_INK = 0.25;
/** A thin wall may ink only one pixel of the two that it is blurred over, each way. */
const THIN_INK = 0.25;
/** A mark that spans more cells is a drawn path, and not an end. */
const WIDEST_MARK = 2;

/** Makes a wall of each cell that has at least `share` of ink. */
function sampleCells(picture: Grid, columns: Edges, rows: Edges, share = 0.5): Reading {
  const [width, height] = [columns.length - 1, rows.length - 1];
  const cells = new Uint8Array(width * height);
  let [allInk, strays] = [0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    let ink = 0;
    for (let y = rows[row]; y < rows[row + 1]; y++) {
      for (let x = columns[column]; x < columns[column + 1]; x++) {
        ink += +(picture.cells[y * picture.width + x] === WALL);
      }
    }
    const rest = (columns[column + 1] - columns[column]) * (rows[row + 1] - rows[row]) - ink;
    cells[cell] = ink >= share * (ink + rest) ? WALL : OPEN;
    allInk += ink;
    strays += cells[cell] === WALL ? rest : ink;
  }
  return { grid: { width, height, cells }, columns, rows, ink: allInk, strays };
}

/** The open cell under a small mark. A mark in a gap sticks out of the maze, so it is not cropped. */
function markedCell(whole: Grid, kind: number, rect: Rect, reading: Reading): number | undefined {
  const mark = boundsOf(whole, kind);
  if (!mark) return undefined;
  const [column, row] = [
    { edges: reading.columns, first: mark.x - rect.x, size: mark.width, span: rect.width },
    { edges: reading.rows, first: mark.y - rect.y, size: mark.height, span: rect.height },
  ].map(({ edges, first, size, span }) => {
    if (size > (WIDEST_MARK * span) / (edges.length - 1)) return undefined;
    const middle = Math.min(Math.max(first + size / 2, 0), span - 0.5);
    return edges.findIndex((edge) => edge * span > middle * edges[edges.length - 1]) - 1;
  });
  if (column === undefined || row === undefined) return undefined;
  const cell = row * reading.grid.width + column;
  return reading.grid.cells[cell] === OPEN ? cell : undefined;
}

/**
 * Fills the paper round a shaped maze, or its solution would go round it, and gives the gaps in its
 * outline. Between thin walls no corridor is two cells wide, so what is that wide is paper.
 */
function fillOutside(grid: Grid): number[] {
  const { width, cells } = grid;
  const isWall = wallTest(grid, true);
  const isWide = (cell: number): boolean => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return [-1, 1].some((dx) =>
      [-1, 1].some((dy) => !isWall(x + dx, y) && !isWall(x, y + dy) && !isWall(x + dx, y + dy)),
    );
  };
  const reached = new Set(borderOpenings(grid));
  const gaps: number[] = [];
  const found = new Int32Array(SIDE_COUNT);
  for (const cell of reached) {
    if (!isWide(cell)) gaps.push(cell);
    else for (let i = openNeighbours(grid, cell, found) - 1; i >= 0; i--) reached.add(found[i]);
  }
  for (const cell of reached) cells[cell] = WALL;
  for (const cell of gaps) cells[cell] = OPEN;
  return gaps.sort((a, b) => a - b);
}

function readCells(picture: Grid, isCrisp: boolean): Reading {
  const isOnePixel = (kind: number): boolean => {
    const first = picture.cells.indexOf(kind);
    return first >= 0 && first === picture.cells.lastIndexOf(kind);
  };
  if (!isOnePixel(START) || !isOnePixel(EXIT)) {
    const [columns, rows] = findCells(picture);
    const isThin = columns.isThin && rows.isThin;
    const reading = sampleCells(picture, columns.edges, rows.edges, isThin ? THIN_INK : undefined);
    const isMap = isCrisp && reading.strays > 0 && reading.ink > SOLID_INK * picture.cells.length;
    if (!isMap) return { ...reading, isThin };
  }
  const everyPixel = (size: number): Edges => Array.from({ length: size + 1 }, (_, edge) => edge);
  return sampleCells(picture, everyPixel(picture.width), everyPixel(picture.height));
}

function readPicture(whole: Grid, isCrisp: boolean): MazeResult {
  const rect = findMaze(whole);
  const picture = cropAndShrink(whole, rect);
  const reading = readCells(picture, isCrisp);
  const { grid } = reading;
  if (Math.max(grid.width, grid.height) > MAX_SIDE) return tooLarge();
  if (reading.strays > MOST_STRAY_INK * reading.ink) {
    return failure('wrong-format', 'the walls are not the straight lines of a square grid');
  }
  const openings = reading.isThin ? fillOutside(grid) : undefined;
  const [start, exit] = [START, EXIT].map((kind) => markedCell(whole, kind, rect, reading));
  const wrap = reading.rows.some((y) => picture.cells[y * picture.width] === SEAM);
  return withEnds({ ...grid, wrap }, { start, exit }, openings);
}

/**
 * Reads a maze from a picture of a square grid: thick or thin walls, cells of any size, with or
 * without margins and a drawn solution. A green mark is the start and a red one the exit; without
 * them, the ends are the gaps in the border. The picture must be straight, so photographs will not
 * do, and has at most 67,108,864 pixels.
 *
 * @group Save and read
 * @throws RangeError or TypeError if `pixels` is not shaped like an `ImageData`.
 * @example
 * ```ts
 * import { generateMaze, mazeFromPixels, mazeToPixels, mazeToText } from '@retro/kafka-maze';
 *
 * const result = mazeFromPixels(mazeToPixels(generateMaze({ seed: 1 }), { cellSize: 5 }));
 * console.log(result.ok ? mazeToText(result.maze, { solution: true }) : result.message);
 * ```
 */
export function mazeFromPixels(pixels: PixelsLike, options: ReadPixelsOptions = {}): MazeResult {
  checkPixels('pixels', pixels);
  const { lightWalls = false } = checkObject('options', options);
  checkBoolean('lightWalls', lightWalls);
  const { width, height } = pixels;
  if (width * height > MAX_PIXELS) {
    return failure('too-large', `a picture has at most ${MAX_PIXELS} pixels`);
  }
  const kinds = classifyPixels(pixels, lightWalls);
  if (!kinds) return failure('wrong-format', 'no walls stand out from a floor in the picture');
  return readPicture({ width, height, cells: kinds.cells }, kinds.isCrisp);
}
