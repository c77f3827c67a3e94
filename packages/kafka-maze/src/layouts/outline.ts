import { NO_ROOM } from '../constants.ts';
import type { Layout, LayoutData } from './layout.ts';
import type { Shape } from './shapes/shape.ts';

type Size = Pick<Layout, 'rooms' | 'floors'>;
type Rooms = Omit<LayoutData, 'survey'>;

const HOLE = 0;
const ROOM = 1;
const OUTSIDE = 2;

/** Tells apart the cells that a mask leaves out: those that the outside reaches, and holes. */
function classifyCells({ floors }: Size, data: Rooms, shape: Shape): Uint8Array {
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
export function findOutline(layout: Size, data: Rooms, shape: Shape): (room: number) => number[] {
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

/** Finishes a layout, by noting where its rooms and its outline are. */
export function makeLayout(floors: number, data: Rooms, shape: Shape): Layout {
  const { starts, links, pieces, cells } = data;
  const rooms = cells.length;
  const waysIn = findOutline({ rooms, floors }, data, shape);
  const extraSides = starts[1] - shape.sides(cells[0] % shape.cells);
  const places = new Float64Array(2 * rooms);
  const rim: number[] = [];
  for (let room = 0; room < rooms; room++) {
    const cell = cells[room] % shape.cells;
    ({ x: places[2 * room], y: places[2 * room + 1] } = shape.centre(cell));
    // Nearly every room has a neighbour behind each of its walls, which is quick to see.
    let neighbours = 0;
    for (let slot = starts[room]; slot < starts[room + 1] - extraSides; slot++) {
      if (links[slot] !== NO_ROOM) neighbours++;
    }
    if (neighbours >= shape.around(cell).length) continue;
    if (!pieces?.[room] && waysIn(room).length > 0) rim.push(room);
  }
  const { width, height, cells: cellsPerFloor } = shape;
  const survey = { width, height, cellsPerFloor, places, outline: Int32Array.from(rim) };
  return { kind: data.plan.kind, rooms, floors, internal: { ...data, survey } };
}
