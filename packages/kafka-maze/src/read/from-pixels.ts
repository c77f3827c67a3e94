import { Refusal, refusing } from '@private/bytes';
import { checkBoolean, checkObject } from '@private/checks';
import { OPEN, WALL } from '../constants.ts';
import { EXIT, SEAM, START } from '../draw/overlay.ts';
import type { Grid, Rect } from '../grid.ts';
import { checkPixels, MAX_PIXELS, type PixelsLike } from '../pixels.ts';
import { borderOpenings, withEnds } from './ends.ts';
import { findMismatch, sampleCells, withoutJoins } from './picture/cells.ts';
import { classifyPixels } from './picture/classify.ts';
import { blockSize, boundsOf, crop, findWalls } from './picture/crop.ts';
import { fillOutside, hasPosts, hasSurround, isTooFine, looksLikeCells } from './picture/floor.ts';
import { findLattice } from './picture/lattice.ts';
import { checkSides, type DrawnMaze, type MazeResult } from './result.ts';

/** The options of {@link mazeFromPixels}. */
export interface ReadPixelsOptions {
  /** `true` for light walls on a dark floor. Default: `false`. */
  readonly lightWalls?: boolean;
}

/** A mark that spans more cells is a drawn path, and not an end. */
const WIDEST_MARK = 2;

function refuse(problem: string): never {
  throw new Refusal('wrong-format', problem);
}

/** The open cell under a small mark. A mark in a gap sticks out of the maze, so it is not cropped. */
function markedCell(
  mark: Rect | undefined,
  rect: Rect,
  grid: Grid,
  [columns, rows]: (readonly number[])[],
): number | undefined {
  if (!mark) return undefined;
  const [column, row] = [
    { centres: columns, first: mark.x - rect.x, size: mark.width, span: rect.width },
    { centres: rows, first: mark.y - rect.y, size: mark.height, span: rect.height },
  ].map(({ centres, first, size, span }) => {
    if (size > (WIDEST_MARK * span) / centres.length) return Number.NaN;
    const distances = centres.map((centre) => Math.abs(first + size / 2 - centre));
    return distances.indexOf(Math.min(...distances));
  });
  const cell = row * grid.width + column;
  return grid.cells[cell] === OPEN ? cell : undefined;
}

/** Reads a picture that has a pixel for each cell. */
function readBlocks({ width, height, cells: kinds }: Grid): DrawnMaze {
  checkSides(width, height);
  const [start, exit] = [START, EXIT].map((kind) => onlyCell(kinds, kind));
  const cells = kinds.map((kind) => (kind === WALL ? WALL : OPEN));
  const wrap = kinds.some((kind, cell) => kind === SEAM && cell % width === 0);
  return withEnds(
    { width, height, cells, wrap },
    { start, exits: exit === undefined ? [] : [exit] },
  );
}

function onlyCell(kinds: Uint8Array, kind: number): number | undefined {
  const first = kinds.indexOf(kind);
  return first >= 0 && first === kinds.lastIndexOf(kind) ? first : undefined;
}

/** Reads the cells of the lattice that fits best, if they look like the picture when drawn again. */
function readLattice(whole: Grid, rect: Rect, isBlocks: boolean): DrawnMaze {
  const picture = crop(whole, rect, 1);
  const [columns, rows] = findLattice(picture, isBlocks) ?? [];
  const problem = 'the walls do not follow an even square grid';
  if (!columns || !rows) refuse(problem);
  const bands = sampleCells(picture, columns, rows);
  const mismatch = findMismatch(picture, bands, columns, rows);
  if (mismatch) refuse(`${problem} near pixel (${rect.x + mismatch.x}, ${rect.y + mismatch.y})`);
  const walls = boundsOf(bands, WALL);
  if (walls?.width !== bands.width || walls.height !== bands.height) {
    refuse('specks lie all round the walls: crop the picture');
  }
  const [grid, centres] = withoutJoins(bands, columns, rows);
  checkSides(grid.width, grid.height);
  const wrap = rows.edges.some((y) => picture.cells[y * picture.width] === SEAM);
  const hasRooms = columns.room > 0 && rows.room > 0 && grid.cells.length === bands.cells.length;
  const openings = hasRooms && !wrap ? fillOutside(grid) : undefined;
  const [start, exit] = [START, EXIT].map((kind) =>
    markedCell(boundsOf(whole, kind), rect, grid, centres),
  );
  return withEnds({ ...grid, wrap }, { start, exits: exit === undefined ? [] : [exit] }, openings);
}

/** Tries a lattice of walls and rooms, then one of equal cells, and then the pixels themselves. */
function readCells(whole: Grid, rect: Rect, isCrisp: boolean): DrawnMaze {
  try {
    return readLattice(whole, rect, false);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const map = refusing(() => readLattice(whole, rect, true));
    if ('cells' in map && looksLikeCells(map, true)) return map;
    if (!isCrisp) throw refusal;
    const size = blockSize(whole, rect);
    const blocks = crop(whole, rect, size);
    if (!looksLikeCells(blocks, size > 1)) throw refusal;
    return readBlocks(blocks);
  }
}

function readPicture(pixels: PixelsLike, lightWalls: boolean): DrawnMaze {
  const { width, height } = pixels;
  if (width * height > MAX_PIXELS) {
    throw new Refusal('too-large', `a picture has at most ${MAX_PIXELS} pixels`);
  }
  const kinds = classifyPixels(pixels, lightWalls);
  if (!kinds) refuse('no walls stand out from a floor in the picture');
  const whole = { width, height, cells: kinds.cells };
  const inked = boundsOf(whole, WALL) as Rect;
  // What mazeToPixels draws has one square of each mark's colour.
  const own = crop(whole, inked, blockSize(whole, inked));
  if ([START, EXIT].every((kind) => onlyCell(own.cells, kind) !== undefined))
    return readBlocks(own);
  // Ink that carries on a maze's posts is no caption, even if a corridor parts it from the rest.
  const rect = hasPosts(own) && borderOpenings(own).length > 0 ? inked : findWalls(whole, inked);
  const maze = readCells(whole, rect, kinds.isCrisp);
  if (isTooFine(maze)) refuse('the cells differ in size, as in a weave or a scaled picture');
  if (maze.start) return maze;
  if (hasSurround(maze)) refuse('the walls run into a dark surround: crop the picture');
  // Red is as often the start, so alone it marks no end.
  const { exit: _, ...grid } = maze;
  return grid;
}

/**
 * Reads a maze from a picture of a square grid: thick or thin walls, cells of any size, with or
 * without margins and a drawn solution. The grid is drawn again, and refused unless it matches the
 * picture, so photographs, tilted scans and other grids will not do. A green mark is the start and a
 * red one then the exit. Other ends are given only if the border has just their gaps. A picture has
 * at most 67,108,864 pixels.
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
export function mazeFromPixels(
  pixels: PixelsLike,
  options: ReadPixelsOptions = {},
): MazeResult<DrawnMaze> {
  checkPixels('pixels', pixels);
  const { lightWalls = false } = checkObject('options', options);
  checkBoolean('lightWalls', lightWalls);
  return refusing(() => ({ ok: true, maze: readPicture(pixels, lightWalls) }));
}
