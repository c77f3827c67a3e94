import { checkInteger, checkObject, isObject, throwBadArgument } from '@private/checks';
import { Material } from '../material.ts';
import { SITE_HEIGHT } from '../sites.ts';
import { MapLimits, type Terrain } from '../terrain.ts';
import { MAX_ROUTE_METAL, MIN_SITE_SPACING } from './fairness.ts';
import { checkPlayers } from './generate.ts';
import { carveRoom } from './parts.ts';
import { repeatSector } from './ring.ts';
import { createSketch, fill, fillAcross, type Sketch, span, widen } from './sketch.ts';

/** A robot is 11 across. */
const SMALLEST_CELL = 12;
const LARGEST_CELL = 128;
const USUAL_CELL = 16;
const USUAL_ROWS = 19;
const FLOOR_THICKNESS = 6;
const HALL_HEIGHT = SITE_HEIGHT + 19;
const HALL_REACH = 52;
const HALL_WALL = 8;

/** Any grid of walls, such as a maze from `@retro/kafka-maze`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** By rows: 0 is open, and anything else is a wall. */
  readonly cells: ArrayLike<number>;
}

/** How to turn a grid into a map. */
export interface GridOptions {
  /** From 1 to 8. Each gets a copy of the grid. Default: 2. */
  readonly players?: number;
  /** The side of a cell in pixels, from 12 to 128. Default: 16, or the nearest that fits. */
  readonly cellSize?: number;
}

function checkCellSize(cellSize: unknown): number {
  return checkInteger('cellSize', cellSize, SMALLEST_CELL, LARGEST_CELL);
}

function mostColumns(players: number, cellSize: number): number {
  return Math.floor(MapLimits.MaxSide / players / cellSize);
}

function mostRows(cellSize: number): number {
  return Math.floor((MapLimits.MaxSide - FLOOR_THICKNESS) / cellSize);
}

/**
 * A size of grid that fills a map for {@link terrainFromGrid} with the same options. Where there is
 * room its width is even and its height odd, as a maze that wraps needs.
 *
 * @throws A `TypeError` or `RangeError` that names a bad option.
 * @group Making a map
 * @example
 * ```ts
 * import { gridSizeFor } from '@bw/terrain';
 *
 * gridSizeFor({ players: 2 }); // { width: 32, height: 19 }
 * ```
 */
export function gridSizeFor(options: GridOptions = {}): Pick<Grid, 'width' | 'height'> {
  const { players, cellSize = USUAL_CELL } = checkObject('options', options);
  const columns = mostColumns(checkPlayers(players), checkCellSize(cellSize));
  return {
    width: Math.max(1, columns & ~1),
    height: Math.min(USUAL_ROWS, (mostRows(cellSize) - 1) | 1),
  };
}

function checkGrid(grid: Grid): Grid {
  const { width, height, cells } = checkObject('grid', grid);
  if (!isObject(cells))
    throwBadArgument(TypeError, 'grid.cells', 'an array of numbers, as from generateMaze', cells);
  const area =
    checkInteger('grid.width', width, 1, MapLimits.MaxSide) *
    checkInteger('grid.height', height, 1, MapLimits.MaxSide);
  checkInteger('grid.cells.length', cells.length, area, area);
  for (let index = 0; index < area; index++) checkInteger('each of grid.cells', cells[index], 0);
  return grid;
}

function fitCellSize({ width, height }: Grid, players: number, wanted: number | undefined): number {
  const largest = Math.min(mostColumns(players, width), mostRows(height));
  const usual = Math.max(USUAL_CELL, Math.ceil(MIN_SITE_SPACING / width));
  const size =
    wanted === undefined
      ? Math.max(SMALLEST_CELL, Math.min(usual, largest))
      : checkCellSize(wanted);
  const setting = `for ${players} players and cells of ${size} pixels (see gridSizeFor)`;
  const [least, most] = [Math.ceil(MIN_SITE_SPACING / size), mostColumns(players, size)];
  if (width < least || width > most)
    throwBadArgument(RangeError, 'grid.width', `from ${least} to ${most} ${setting}`, width);
  if (height > mostRows(size))
    throwBadArgument(RangeError, 'grid.height', `at most ${mostRows(size)} ${setting}`, height);
  return size;
}

function isWall({ width, cells }: Grid, column: number, row: number): boolean {
  return cells[row * width + ((column + width) % width)] !== 0;
}

/** The grid without the solid rows at its bottom, whose place the floor takes. */
function withoutBorder(grid: Grid): Grid {
  const isSolidRow = (row: number): boolean =>
    Array.from({ length: grid.width }).every((_, column) => isWall(grid, column, row));
  let { height } = grid;
  while (height > 1 && isSolidRow(height - 1)) height--;
  return { width: grid.width, height, cells: grid.cells };
}

/** Walls are metal. Dead ends that point down hold acid, except near the floor. */
function drawCells(sketch: Sketch, grid: Grid, size: number, floor: number): void {
  for (let row = 0; row < grid.height; row++) {
    const bottom = floor - (grid.height - 1 - row) * size;
    for (let column = 0; column < grid.width; column++) {
      if (isWall(grid, column, row)) continue;
      const cell = span(column * size, size);
      fill(sketch, cell, bottom - size, bottom, Material.Empty);
      const isCup =
        row < grid.height - 2 &&
        isWall(grid, column - 1, row) &&
        isWall(grid, column + 1, row) &&
        isWall(grid, column, row + 1);
      if (isCup) fill(sketch, cell, bottom - (size >> 1), bottom, Material.Acid);
    }
  }
}

/** Opens the lowest row outward from the middle until little enough of it is metal. */
function limitRouteMetal(sketch: Sketch, floor: number): void {
  const { width, pixels } = sketch;
  const row = pixels.subarray((floor - 1) * width, floor * width);
  // Each wall costs a robot three more pixels than it is thick, for its rounded front.
  const toDig = (): number =>
    row.reduce(
      (sum, pixel, x) => sum + (pixel !== Material.Metal ? 0 : row[x - 1] === pixel ? 1 : 4),
      0,
    );
  for (let reach = 0; toDig() > MAX_ROUTE_METAL; reach += SMALLEST_CELL / 2) {
    fill(sketch, widen(span(width >> 1, 0), reach), floor - SMALLEST_CELL, floor, Material.Empty);
  }
}

/** Each end of the sketch holds half a hall, in a shell of metal that ends on the edge of a cell. */
function drawHalls(sketch: Sketch, size: number, floor: number): void {
  const reach = Math.max(MIN_SITE_SPACING / 2, Math.min(HALL_REACH, Math.floor(sketch.width / 3)));
  const toCells = (pixels: number): number => Math.ceil((pixels + HALL_WALL) / size) * size;
  const ends = [0, sketch.width];
  for (const end of ends) {
    fill(
      sketch,
      widen(span(end, 0), toCells(reach)),
      floor - toCells(HALL_HEIGHT),
      floor,
      Material.Metal,
    );
  }
  for (const end of ends)
    carveRoom(sketch, widen(span(end, 1), reach), floor, HALL_HEIGHT, 28, 'round');
}

/**
 * Makes a fair map from a maze or any other grid. Each player gets a copy of the grid, with walls of
 * metal, standing on one adamantite floor that links the sites. So a robot that falls anywhere can
 * dig down to that floor and follow it.
 *
 * @throws A `TypeError` or `RangeError` for a bad option, or a grid that cannot fit.
 * @group Making a map
 * @example
 * ```ts
 * import { gridSizeFor, terrainFromGrid } from '@bw/terrain';
 * import { generateMaze } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ ...gridSizeFor({ players: 2 }), seed: 1, wrap: true });
 * const terrain = terrainFromGrid(maze, { players: 2 });
 * ```
 */
export function terrainFromGrid(grid: Grid, options: GridOptions = {}): Terrain {
  const players = checkPlayers(checkObject('options', options).players);
  const size = fitCellSize(checkGrid(grid), players, options.cellSize);
  const rows = withoutBorder(grid);
  const floor = Math.max(rows.height * size, HALL_HEIGHT + HALL_WALL);
  const sketch = createSketch(grid.width * size, floor + FLOOR_THICKNESS, Material.Metal);
  drawCells(sketch, rows, size, floor);
  drawHalls(sketch, size, floor);
  limitRouteMetal(sketch, floor);
  fillAcross(sketch, floor, sketch.height, Material.Adamantite);
  return repeatSector({ sketch, floor }, sketch.width * players, players, (offset) => offset);
}
