import type { Point } from '../../grid.ts';

/** Draws on a room's floor: a line, or with a centre the shorter arc, clockwise for half a circle. */
export type Pen = (room: number, from: Point, to: Point, centre?: Point) => void;

const TOLERANCE = 1e-6;

function isSame(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < TOLERANCE;
}

/** Positive where the way from `a` by `b` to `c` turns clockwise. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Positive where `b` and `c` are less than a quarter turn apart, seen from `a`. */
function dot(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.x - a.x) + (b.y - a.y) * (c.y - a.y);
}

/** Whether two strokes make one. An arc stays short, since rounding would move a half circle. */
function goesOn(from: Point, via: Point, to: Point, centre: Point | undefined): boolean {
  if (dot(via, from, to) >= 0) return false;
  return centre ? dot(centre, from, to) > 0 : Math.abs(turn(from, via, to)) < TOLERANCE;
}

export function polygon(pen: Pen, room: number, corners: readonly Point[]): void {
  for (const [i, corner] of corners.entries()) pen(room, corner, corners[(i + 1) % corners.length]);
}

/** Passes on what `draw` draws, with strokes that go on in one line or arc joined. */
export function joinStrokes(
  floorOf: (room: number) => number,
  draw: (pen: Pen) => void,
  take: (floor: number, from: Point, to: Point, centre?: Point) => void,
): void {
  let last: { floor: number; from: Point; to: Point; centre?: Point } | undefined;
  draw((room, from, to, centre) => {
    if (isSame(from, to)) return;
    const floor = floorOf(room);
    if (last?.floor === floor && last.centre === centre && isSame(last.to, from)) {
      if (goesOn(last.from, from, to, centre)) {
        last.to = to;
        return;
      }
    }
    if (last) take(last.floor, last.from, last.to, last.centre);
    last = { floor, from, to, centre };
  });
  if (last) take(last.floor, last.from, last.to, last.centre);
}
