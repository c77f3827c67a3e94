import {
  changedRects,
  Material,
  materialAt,
  type Point,
  SiteShape,
  type Terrain,
  terrainPixels,
} from '@bw/terrain';

/** What a picture shows. */
export interface Scene {
  readonly terrain: Terrain;
  /** The map as it was, to show what has been dug since. */
  readonly before?: Terrain;
  readonly robots?: readonly (Point & { readonly race: number })[];
  readonly deadComputers?: readonly number[];
}

/** Metal that is gone. It takes a number that no material has. */
export const DUG = 1;
export type Ground = Material | typeof DUG;
/** The share of a patch of the map that each kind of ground covers, by its number. */
export type Shares = Float64Array;

/** A scene cut into patches, turned on its cylinder so that the sites sit away from the edges. */
export interface Mosaic {
  readonly columns: number;
  /** Even: a line of text holds two rows. */
  readonly rows: number;
  sharesAt(column: number, row: number): Shares;
  patchOf(point: Point): { readonly column: number; readonly row: number };
}

/** Finer than this, a small map would fill the screen with little to show for it. */
const LEAST_PIXELS_A_PATCH = 4;
const MOST_ROWS = 96;

function groundOf({ terrain, before = terrain }: Scene): Uint8Array {
  const ground = terrainPixels(terrain);
  for (const { x, y, width, height } of changedRects(before, terrain)) {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const index = row * terrain.width + column;
        if (ground[index] === Material.Empty && materialAt(before, column, row) === Material.Metal)
          ground[index] = DUG;
      }
    }
  }
  return ground;
}

/** The x that the picture starts from: half-way from the last site round to the first. */
function leftEdge({ width, sites }: Terrain): number {
  if (sites.length === 0) return 0;
  const middles = sites.map(({ x }) => (x + SiteShape.ComputerSide / 2) % width);
  return Math.floor((Math.max(...middles) + Math.min(...middles) + width) / 2) % width;
}

export function createMosaic(scene: Scene, mostColumns: number): Mosaic {
  const { width, height } = scene.terrain;
  const size = Math.max(width / mostColumns, height / MOST_ROWS, LEAST_PIXELS_A_PATCH);
  const columns = Math.round(width / size);
  const rows = 2 * Math.max(1, Math.round(height / size / 2));
  const left = leftEdge(scene.terrain);
  const ground = groundOf(scene);
  const xOf = (column: number): number => Math.ceil((column * width) / columns);
  const yOf = (row: number): number => Math.ceil((row * height) / rows);
  return {
    columns,
    rows,
    sharesAt: (column, row) => {
      const shares = new Float64Array(Material.Zone + 1);
      const start = xOf(column);
      const end = xOf(column + 1);
      const bottom = yOf(row + 1);
      const share = 1 / ((end - start) * (bottom - yOf(row)));
      for (let y = yOf(row); y < bottom; y++) {
        for (let x = start; x < end; x++) shares[ground[y * width + ((left + x) % width)]] += share;
      }
      return shares;
    },
    patchOf: ({ x, y }) => ({
      column: Math.floor((((x - left + width) % width) * columns) / width),
      row: Math.floor((y * rows) / height),
    }),
  };
}
