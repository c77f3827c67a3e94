import { DOWN, LEFT, NO_ROOM, RIGHT, SIDE_COUNT, UP } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import { onCircle } from './circle.ts';
import type { Shape, Wall } from './shape.ts';

const RING_WIDTH = 2;
const CENTRE_SIDES = [0, 1, 2, 3, 4, 5];

// Up is inwards and Right is clockwise. Where the next ring is cut finer, there is a second Down.
const SECOND_DOWN = 4;
const AROUND_WHOLE = [DOWN, RIGHT, UP, LEFT];
const AROUND_SPLIT = [DOWN, SECOND_DOWN, RIGHT, UP, LEFT];

/** Rings round one room. A ring has twice the rooms of the last where that keeps them squarer. */
export function rings(count: number): Shape {
  const sizes = [1];
  const firsts = [0, 1];
  for (let ring = 1; ring < count; ring++) {
    const inner = sizes[ring - 1];
    sizes.push(inner * Math.round((2 * Math.PI * ring) / inner));
    firsts.push(firsts[ring] + sizes[ring]);
  }
  const ringOf = new Uint16Array(firsts[count]);
  for (let ring = 0; ring < count; ring++) ringOf.fill(ring, firsts[ring], firsts[ring + 1]);
  const middle = count * RING_WIDTH;

  const column = (cell: number): number => cell - firsts[ringOf[cell]];
  /** The cells of the next ring that lie against this one. */
  const fanOut = (cell: number): number =>
    cell === 0
      ? CENTRE_SIDES.length
      : (sizes[ringOf[cell] + 1] ?? sizes[ringOf[cell]]) / sizes[ringOf[cell]];
  /** Which of those a side leads to, or -1. */
  const branch = (cell: number, side: number): number =>
    cell === 0 ? side : side === DOWN ? 0 : side === SECOND_DOWN ? 1 : -1;
  /** A point of a cell, by its shares of the way outwards and of the way round. */
  const at = (cell: number, out: number, round: number): Point =>
    onCircle(
      middle,
      (ringOf[cell] + out) * RING_WIDTH,
      (column(cell) + round) / sizes[ringOf[cell]],
    );
  const centre = (cell: number): Point => at(cell, cell === 0 ? 0 : 0.5, 0.5);
  const arc = (cell: number, out: number, from: number, to: number): Wall => ({
    from: at(cell, out, from),
    to: at(cell, out, to),
    middle: at(cell, out, (from + to) / 2),
    radius: Math.sign(to - from) * (ringOf[cell] + out) * RING_WIDTH,
  });
  const shareRound = (cell: number, side?: number): number => {
    if (side === undefined || side === UP) return 0.5;
    return side === LEFT ? 0 : side === RIGHT ? 1 : (branch(cell, side) + 0.5) / fanOut(cell);
  };

  return {
    cells: ringOf.length,
    width: 2 * middle,
    height: 2 * middle,
    column,
    centre,
    row: (cell) => ringOf[cell],
    sides: (cell) => (cell === 0 ? CENTRE_SIDES.length : SIDE_COUNT + fanOut(cell) - 1),
    around: (cell) => (cell === 0 ? CENTRE_SIDES : fanOut(cell) > 1 ? AROUND_SPLIT : AROUND_WHOLE),
    neighbour(cell, side) {
      const ring = ringOf[cell];
      const size = sizes[ring];
      if (branch(cell, side) >= 0) {
        if (ring === count - 1) return NO_ROOM;
        return firsts[ring + 1] + column(cell) * fanOut(cell) + branch(cell, side);
      }
      if (side === UP)
        return firsts[ring - 1] + Math.floor((column(cell) * sizes[ring - 1]) / size);
      return firsts[ring] + ((column(cell) + (side === RIGHT ? 1 : size - 1)) % size);
    },
    wall(cell, side) {
      const out = branch(cell, side);
      if (out >= 0) return arc(cell, 1, out / fanOut(cell), (out + 1) / fanOut(cell));
      if (side === UP) return arc(cell, 0, 1, 0);
      const end = side === RIGHT ? 1 : 0;
      return { from: at(cell, end, end), to: at(cell, 1 - end, end), middle: at(cell, 0.5, end) };
    },
    bend: (cell, entry, exit) =>
      cell === 0
        ? { from: centre(cell), to: centre(cell) }
        : arc(cell, 0.5, shareRound(cell, entry), shareRound(cell, exit)),
  };
}
