import type { Point } from '../../grid.ts';

const SERIES_TERMS = 14;
const REFINEMENTS = 4;

/** Math.sin differs between engines, and a picture must not. */
function sine(turns: number): number {
  const angle = 2 * Math.PI * (turns - Math.round(turns));
  let sum = 0;
  for (let n = 1, term = angle; n <= SERIES_TERMS; n++) {
    sum += term;
    term *= (-angle * angle) / (2 * n * (2 * n + 1));
  }
  return sum;
}

/** A point round (`middle`, `middle`), by whole turns clockwise from the top. */
export function onCircle(middle: number, radius: number, turns: number): Point {
  return { x: middle + radius * sine(turns), y: middle - radius * sine(turns + 0.25) };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The turns, from 0 to 1, clockwise from the top of `centre` to a point. It stands for Math.atan2. */
export function turnsTo(centre: Point, point: Point): number {
  const [x, y] = [point.x - centre.x, point.y - centre.y];
  const circumference = 2 * Math.PI * distance(centre, point) || 1;
  let turns = x < 0 ? 0.75 : 0.25;
  // Each round adds the sine of the error, which cubes the error.
  for (let round = 0; round < REFINEMENTS; round++) {
    turns += (x * sine(turns + 0.25) + y * sine(turns)) / circumference;
  }
  return turns;
}
