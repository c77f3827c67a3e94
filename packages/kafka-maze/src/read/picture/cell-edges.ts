import { WALL } from '../../constants.ts';
import type { Grid } from '../../grid.ts';

/** A picture seen along one axis: `length` places, on each of `lines` lines. */
interface Axis {
  readonly length: number;
  readonly lines: number;
  isInk(place: number, line: number): boolean;
}

/** Where the cells lie along one axis. */
export interface CellEdges {
  /** The first pixel of each cell, and one past the last. */
  readonly edges: readonly number[];
  /** Whether walls are much thinner than rooms. */
  readonly isThin: boolean;
}

/** Runs shorter than this share of all runs are put down to blur and rounded corners. */
const SHORT_RUNS = 0.1;
/** The side of a wall is at least this long, in widths of a corridor. */
const LEAST_SIDE = 0.6;
/** In narrower corridors, one pixel is too much of a cell to be taken for blur. */
const LEAST_BLURRED = 4;
const ENTERS = 1;
const LEAVES = 2;
/** Past this ratio, walls and rooms have different widths. */
const UNEVEN = 1.4;

/** The thickness of walls (`ink`) or of corridors, in pixels. */
function thickness(axis: Axis, ink: boolean): number {
  const counts = new Int32Array(axis.length + 1);
  let total = 0;
  for (let line = 0; line < axis.lines; line++) {
    for (let place = 0, run = 0; place <= axis.length; place++) {
      if (place < axis.length && axis.isInk(place, line) === ink) run++;
      else if (run > 0) {
        // Floor that reaches the picture's edge may be a sliver of margin.
        const weight = +(ink || (place > run && place < axis.length));
        counts[run] += weight;
        total += weight;
        run = 0;
      }
    }
  }
  let seen = 0;
  const run = counts.findIndex((count) => {
    seen += count;
    return seen > SHORT_RUNS * total;
  });
  return run < 0 ? axis.length : run;
}

/** `ENTERS` if some wall's straight side begins at a place, plus `LEAVES` if one ends there. */
function sidesAt(axis: Axis, place: number, shortest: number): number {
  let sides = 0;
  for (let line = 0, run = 0, last = 0; line < axis.lines; line++) {
    const isInk = axis.isInk(place, line);
    const side = isInk === axis.isInk(place - 1, line) ? 0 : isInk ? ENTERS : LEAVES;
    run = side === last ? run + 1 : 1;
    last = side;
    if (run >= shortest) sides |= side;
  }
  return sides;
}

/** The places where the straight side of some wall lies, with both ends of the axis. */
function findSides(axis: Axis, wall: number, corridor: number): number[] {
  const nearest = Math.min(wall, corridor) / 2;
  const places = [0];
  for (let place = 1, last = ENTERS; place < axis.length; place++) {
    const sides = sidesAt(axis, place, LEAST_SIDE * corridor);
    const [before, after] = [place - places[places.length - 1], axis.length - place];
    // Along a blurred wall, one side wavers between two pixels.
    const wavers = (before === 1 && sides === last) || (after === 1 && sides === LEAVES);
    if (!sides || Math.min(before, after) < nearest || (wavers && corridor >= LEAST_BLURRED))
      continue;
    places.push(place);
    last = sides;
  }
  return [...places, axis.length];
}

/** The usual widths of a wall's band and of a room's. A few bands are wider, for a missing side. */
function usualWidths(bands: readonly number[], wall: number, corridor: number): number[] {
  const sorted = [...bands].sort((a, b) => a - b);
  const [narrow, wide] = [0.25, 0.75].map((share) => sorted[Math.floor(share * sorted.length)]);
  if (corridor > UNEVEN * wall) return [narrow, Math.min(wide, corridor + 1)];
  if (wall > UNEVEN * corridor) return [Math.min(wide, wall + 1), narrow];
  const single = sorted.filter((band) => band <= UNEVEN * narrow);
  const mean = single.reduce((sum, band) => sum + band) / single.length;
  return [mean, mean];
}

/** Walls and rooms take turns between the sides. A wide band is several cells that look alike. */
function divide(sides: readonly number[], wall: number, corridor: number): CellEdges {
  const bands = sides.slice(1).map((side, i) => side - sides[i]);
  const usual = usualWidths(bands, wall, corridor);
  const meanCell = (usual[0] + usual[1]) / 2;
  const edges = [0];
  bands.forEach((band, i) => {
    const first = edges.length - 1;
    const count = Math.max(1, 1 + Math.round((band - usual[first % 2]) / meanCell));
    const widths = Array.from({ length: count }, (_, cell) => usual[(first + cell) % 2]);
    const stretch = band / widths.reduce((sum, width) => sum + width);
    let place = sides[i];
    for (const width of widths) {
      place += width * stretch;
      edges.push(Math.round(place));
    }
  });
  return { edges, isThin: usual[1] > UNEVEN * usual[0] };
}

/** The columns and the rows of cells in a picture. */
export function findCells({ width, height, cells }: Grid): CellEdges[] {
  const axes: Axis[] = [
    { length: width, lines: height, isInk: (x, y) => cells[y * width + x] === WALL },
    { length: height, lines: width, isInk: (y, x) => cells[y * width + x] === WALL },
  ];
  const [wall, corridor] = [true, false].map((ink) =>
    Math.min(...axes.map((axis) => thickness(axis, ink))),
  );
  return axes.map((axis) => divide(findSides(axis, wall, corridor), wall, corridor));
}
