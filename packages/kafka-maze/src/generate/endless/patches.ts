import { createRng, type Rng, type Seed } from '@retro/rng';
import { hash } from '../hash.ts';

// The endless maze is cut into patches, each round a site. The sites lie on a tilted lattice, are
// moved at random, and claim the rooms nearest them, so no border follows a row or a column.

const ALONG = 15;
const ACROSS = 7;
/** ALONG² + ACROSS²: the lattice repeats after this many rooms, in rows and in columns. */
const PERIOD = 274;
const JITTER = 4;
/**
 * How far a patch may reach from its site, which bounds how far a path has to stray. It is
 * (ALONG + ACROSS) / 2 + JITTER, so that some site reaches every room.
 */
export const REACH = 15;
/** Each row and each column is shifted by up to this much, which frays the borders. */
const FRAY = 1;

/** A rectangle of rooms. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

export interface Site {
  /** Counted from the corner of the area. */
  readonly column: number;
  readonly row: number;
  readonly rng: Rng;
}

/** Gives 32 bits that depend only on the seed, a room of the endless maze and a small number. */
export type Noise = (column: number, row: number, purpose: number) => number;

export const Purpose = { Door: 0, Site: 4, Fray: 9 } as const;

export function createNoise(seed: Seed): Noise {
  const [a, b, c, d] = createRng(seed, 'kafka-maze-endless').state;
  return (column, row, purpose) => hash(column, hash(row, a + purpose, b), hash(row, c, d));
}

function within(bits: number, most: number): number {
  return ((bits >>> 0) % (2 * most + 1)) - most;
}

/** Every site that can reach the area, in an order that is the same for all areas. */
function listSites({ left, top, columns, rows }: Area, noise: Noise): Site[] {
  const margin = REACH + JITTER;
  const sites: Site[] = [];
  for (let row = -margin; row < rows + margin; row++) {
    for (let column = -margin; column < columns + margin; column++) {
      const phase = ALONG * ((left % PERIOD) + column) + ACROSS * ((top % PERIOD) + row);
      if (phase % PERIOD !== 0) continue;
      const [jitter, ...state] = [0, 1, 2, 3, 4].map((word) =>
        noise(left + column, top + row, Purpose.Site + word),
      );
      // A generator's state must not be all zero.
      state[0] |= 1;
      sites.push({
        column: column + within(jitter >>> 16, JITTER),
        row: row + within(jitter & 0xffff, JITTER),
        rng: { state },
      });
    }
  }
  return sites;
}

/** Gives the sites, and for each room of the area the index of the one whose patch it is in. */
export function cutPatches(area: Area, noise: Noise): { sites: Site[]; owners: Int32Array } {
  const { left, top, columns, rows } = area;
  const sites = listSites(area, noise);
  const rowShifts = Int8Array.from({ length: rows }, (_, row) =>
    within(noise(0, top + row, Purpose.Fray), FRAY),
  );
  const columnShifts = Int8Array.from({ length: columns }, (_, column) =>
    within(noise(left + column, 0, Purpose.Fray + 1), FRAY),
  );
  const owners = new Int32Array(columns * rows);
  const nearest = new Uint16Array(owners.length).fill(0xffff);
  sites.forEach((site, index) => {
    const lastRow = Math.min(rows - 1, site.row + REACH);
    const lastColumn = Math.min(columns - 1, site.column + REACH);
    for (let row = Math.max(0, site.row - REACH); row <= lastRow; row++) {
      for (let column = Math.max(0, site.column - REACH); column <= lastColumn; column++) {
        const dx = column + rowShifts[row] - site.column;
        const dy = row + columnShifts[column] - site.row;
        const room = row * columns + column;
        if (dx * dx + dy * dy >= nearest[room]) continue;
        nearest[room] = dx * dx + dy * dy;
        owners[room] = index;
      }
    }
  });
  return { sites, owners };
}
