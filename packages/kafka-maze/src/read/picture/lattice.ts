import { best } from '../../analyse/graph.ts';
import { WALL } from '../../constants.ts';
import type { Grid } from '../../grid.ts';

/** Where the cells lie along one axis of a picture. */
export interface Bands {
  /** The first pixel of each cell, and one past the last. */
  readonly edges: readonly number[];
  /** The widths of a wall and of a room, which take turns. `room` is 0 if all cells are alike. */
  readonly wall: number;
  readonly room: number;
}

/** For each place on an axis: how often a wall begins there, ends there, and has that thickness. */
interface Sides {
  readonly begins: Int32Array;
  readonly ends: Int32Array;
  readonly thicknesses: Int32Array;
  /** The same, of the walls at the picture's edge. */
  readonly borders: Int32Array;
}

interface Fit {
  readonly wall: number;
  readonly origin: number;
  readonly steps: number;
  readonly pitch: number;
  readonly score: number;
}

/** A thickness is common if it is counted this share as often as the commonest. */
const COMMON = 0.25;
/** A lattice fits as well as the best if it scores this share. The best may be twice too fine. */
const GOOD_FIT = 0.8;
/** In pixels. Any picture fits a finer lattice. */
const LEAST_PITCH = 2.5;

/** Counts the runs of ink along `step` that the line before has too, which leaves out specks. */
function countSides({ cells }: Grid, length: number, step: number, lineStep: number): Sides {
  const [begins, ends, thicknesses, borders] = [0, 1, 2, 3].map(() => new Int32Array(length + 1));
  const lastBegin = new Int32Array(length + 1).fill(-2);
  const lastEnd = lastBegin.slice();
  for (let line = 0; line < cells.length / length; line++) {
    for (let place = 0, begin = -1; place <= length; place++) {
      const isInk = place < length && cells[line * lineStep + place * step] === WALL;
      if (isInk && begin < 0) begin = place;
      if (isInk || begin < 0) continue;
      const beginsAlike = lastBegin[begin] === line - 1;
      const endsAlike = lastEnd[place] === line - 1;
      begins[begin] += +beginsAlike;
      ends[place] += +endsAlike;
      const isBorder = begin === 0 || place === length;
      (isBorder ? borders : thicknesses)[place - begin] += +(beginsAlike && endsAlike);
      lastBegin[begin] = line;
      lastEnd[place] = line;
      begin = -1;
    }
  }
  return { begins, ends, thicknesses, borders };
}

/** The least thickness with this share of the highest count, and a fraction for the next. */
function leastThickness(counts: Int32Array, share: number): number | undefined {
  const most = counts.reduce((most, count) => Math.max(most, count));
  const size = counts.findIndex((count) => count > 0 && count >= share * most);
  const next = counts[size + 1] ?? 0;
  return size < 0 ? undefined : size + next / (counts[size] + next);
}

/** The fewest even steps, from a wall at `origin` to its mirror image, that fit the sides between. */
function fitSteps({ begins, ends }: Sides, wall: number, origin: number): Fit {
  const span = begins.length - 1 - wall - 2 * origin;
  // The inner sides of the border fit any lattice.
  const places = [...begins.keys()].filter(
    (at) => begins[at] + ends[at] > 0 && at > origin + wall + 1 && at < origin + span - 1,
  );
  const length = Math.max(1, span / Math.max(LEAST_PITCH, GOOD_FIT * wall));
  const scores = Array.from({ length }, (_, i) => {
    // 1 on a line of the lattice, and 0 on average.
    const fit = (at: number): number => {
      const off = ((at - origin) * (i + 1)) / span;
      return 1 - 12 * (off - Math.round(off)) * (off - Math.round(off));
    };
    return places.reduce((sum, at) => sum + begins[at] * fit(at) + ends[at] * fit(at - wall), 0);
  });
  const score = Math.max(...scores);
  const steps = 1 + scores.findIndex((other) => other >= GOOD_FIT * score);
  return { wall, origin, steps, pitch: span / steps, score };
}

/** A lattice whose border is like its other walls, and one whose border is as thick as it looks. */
function fitBorders(sides: Sides, isBlocks: boolean): Fit[] {
  const length = sides.begins.length - 1;
  const inner = isBlocks ? 0 : leastThickness(sides.thicknesses, COMMON);
  const border = isBlocks ? 0 : (leastThickness(sides.borders, 1) ?? inner ?? length);
  // The picture's edge may cut half of the border. What is thicker still is several cells.
  const wall = inner === undefined || inner > 2 * border + 0.5 ? border : inner;
  return [wall, border].map((outer) => fitSteps(sides, wall, outer - wall));
}

function findBands({ begins, ends }: Sides, fit: Fit, isBlocks: boolean): Bands | undefined {
  const { wall, origin, steps, pitch } = fit;
  if (!(steps > 0 && pitch >= LEAST_PITCH)) return undefined;
  const room = isBlocks || pitch - wall < Math.max(0.7, pitch / 8) ? 0 : pitch - wall;
  // Scaling moves a side by a pixel, and a hairline round the picture by another.
  const snap = (place: number, counts: (at: number) => number): number => {
    const nearest = Math.round(place);
    const others = pitch > 10 ? [-1, 1, -2, 2] : pitch > 6 ? [-1, 1] : [Math.sign(place - nearest)];
    return best(
      [0, ...others].map((off) => nearest + off),
      (at) => counts(at) || 0,
    );
  };
  const edges = [0];
  for (let step = 1; step <= steps - +isBlocks; step++) {
    if (room)
      edges.push(
        Math.max(
          edges[edges.length - 1] + 1,
          snap(origin + (step - 1) * pitch + wall, (at) => ends[at]),
        ),
      );
    edges.push(snap(origin + step * pitch, (at) => begins[at] + (room ? 0 : ends[at])));
  }
  return { edges: [...edges, begins.length - 1], wall: room ? wall : pitch, room };
}

/**
 * The columns and the rows of the even lattice that best fits a cropped picture, if any does. With
 * `isBlocks`, all cells are alike, and no wall need be just one cell thick.
 */
export function findLattice(picture: Grid, isBlocks: boolean): [Bands, Bands] | undefined {
  const { width, height } = picture;
  const axes = [countSides(picture, width, 1, width), countSides(picture, height, width, 1)];
  const fits = axes.map((sides) => fitBorders(sides, isBlocks));
  const border = best([0, 1], (kind) => fits[0][kind].score + fits[1][kind].score);
  const [columns, rows] = axes.map((sides, axis) => findBands(sides, fits[axis][border], isBlocks));
  return columns && rows && [columns, rows];
}
