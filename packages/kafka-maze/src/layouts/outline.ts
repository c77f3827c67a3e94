import { NO_ROOM } from '../constants.ts';
import type { Layout, LayoutData } from './layout.ts';
import type { Shape } from './shapes/shape.ts';

const HOLE = 0;
const ROOM = 1;
const OUTSIDE = 2;

/** Tells apart the cells that a mask leaves out: those that the outside reaches, and holes. */
function classifyCells({ floors }: Layout, data: LayoutData, shape: Shape): Uint8Array {
  const kinds = new Uint8Array(floors * shape.cells);
  for (const cell of data.cells) kinds[cell] = ROOM;
  const isOnEdge = (cell: number): boolean =>
    shape.around(cell).some((side) => shape.neighbour(cell, side) === NO_ROOM);
  for (let first = 0; first < kinds.length; first++) {
    if (kinds[first] !== HOLE || !isOnEdge(first % shape.cells)) continue;
    const ground = first - (first % shape.cells);
    kinds[first] = OUTSIDE;
    for (const waiting = [first - ground]; waiting.length > 0; ) {
      const cell = waiting.pop() as number;
      for (const side of shape.around(cell)) {
        const next = shape.neighbour(cell, side);
        if (next === NO_ROOM || kinds[ground + next] !== HOLE) continue;
        kinds[ground + next] = OUTSIDE;
        waiting.push(next);
      }
    }
  }
  return kinds;
}

/** Gives a function that lists the sides by which a room could be entered from outside. */
export function findOutline(
  layout: Layout,
  data: LayoutData,
  shape: Shape,
): (room: number) => number[] {
  const isWhole = layout.rooms === layout.floors * shape.cells;
  const kinds = isWhole ? undefined : classifyCells(layout, data, shape);
  return (room) => {
    const cell = data.cells[room] % shape.cells;
    return shape.around(cell).filter((side) => {
      const next = shape.neighbour(cell, side);
      return next === NO_ROOM || kinds?.[data.cells[room] - cell + next] === OUTSIDE;
    });
  };
}
