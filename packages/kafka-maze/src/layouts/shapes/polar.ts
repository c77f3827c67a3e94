import { DOWN, LEFT, NO_ROOM, RIGHT, SIDE_COUNT, UP } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import { distance, onCircle, turnsTo } from './circle.ts';
import { FINE_GRAIN, type Shape } from './shape.ts';

const RING_WIDTH = 2;
const CENTRE_SIDES = [0, 1, 2, 3, 4, 5];

// Up is inwards and Right is clockwise. Where the next ring is cut finer, there is a second Down.
const SECOND_DOWN = 4;
const AROUND_WHOLE = [DOWN, RIGHT, UP, LEFT];
const AROUND_SPLIT = [DOWN, SECOND_DOWN, RIGHT, UP, LEFT];

export type RingPlan = ReturnType<typeof planRings>;

/** Rings round one room. A ring has twice the rooms of the last where that keeps them squarer. */
export function planRings(count: number) {
  const sizes = [1];
  const firsts = [0, 1];
  for (let ring = 1; ring < count; ring++) {
    const inner = sizes[ring - 1];
    sizes.push(inner * Math.round((2 * Math.PI * ring) / inner));
    firsts.push(firsts[ring] + sizes[ring]);
  }
  const ringOf = new Uint16Array(firsts[count]);
  for (let ring = 0; ring < count; ring++) ringOf.fill(ring, firsts[ring], firsts[ring + 1]);
  // Every corner, door and centre lies on one of these rays, so each sine is worked out once.
  const steps = 4 * Math.max(CENTRE_SIDES.length, sizes[count - 1]);
  const rays = Array.from({ length: steps + 1 }, (_, ray) => onCircle(0, 1, ray / steps));
  return { kind: 'polar', rings: count, sizes, firsts, ringOf, rays } as const;
}

export function rings({ rings: count, sizes, firsts, ringOf, rays }: RingPlan): Shape {
  const middle = count * RING_WIDTH;
  const hub = { x: middle, y: middle };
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
  const at = (cell: number, out: number, round: number): Point => {
    const ray = Math.round(((column(cell) + round) / sizes[ringOf[cell]]) * (rays.length - 1));
    const radius = (ringOf[cell] + out) * RING_WIDTH;
    return { x: middle + radius * rays[ray].x, y: middle + radius * rays[ray].y };
  };
  const centre = (cell: number): Point => at(cell, cell === 0 ? 0 : 0.5, 0.5);
  /** The share of the way round a cell at which a point of one of its walls lies. */
  const roundAt = (cell: number, side: number, share: number): number => {
    if (branch(cell, side) >= 0) return (branch(cell, side) + share) / fanOut(cell);
    return side === UP ? 1 - share : side === RIGHT ? 1 : 0;
  };

  return {
    cells: ringOf.length,
    width: 2 * middle,
    height: 2 * middle,
    grain: FINE_GRAIN,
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
    along(cell, side, share) {
      const out = branch(cell, side) >= 0 ? 1 : side === UP ? 0 : side === LEFT ? share : 1 - share;
      return at(cell, out, roundAt(cell, side, share));
    },
    arcCentre: (cell, side) => (side === UP || branch(cell, side) >= 0 ? hub : undefined),
    bend: (cell, side) => (cell === 0 ? hub : at(cell, 0.5, roundAt(cell, side, 0.5))),
    cellAt(point) {
      const ring = Math.floor(distance(hub, point) / RING_WIDTH);
      if (ring >= count) return NO_ROOM;
      return firsts[ring] + (Math.floor((1 + turnsTo(hub, point)) * sizes[ring]) % sizes[ring]);
    },
  };
}
