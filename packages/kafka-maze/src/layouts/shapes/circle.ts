import type { Point } from '../../grid.ts';

const SERIES_TERMS = 14;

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
