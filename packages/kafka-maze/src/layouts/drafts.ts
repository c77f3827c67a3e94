import type { RandomStream } from '@retro/rng';
import { DOWN, NO_ROOM, OPEN, RIGHT, WALL } from '../constants.ts';
import { refuseLayout } from '../generate/algorithms/carving.ts';
import { createDraft, type Draft } from '../generate/draft.ts';
import type { RoomTable } from '../generate/table.ts';
import { roomCell, tileDraft } from '../generate/tiles.ts';
import type { Layout, LayoutData } from './layout.ts';

/** What one call carves with. `walls` has a place for each door. */
export interface Carving {
  readonly layout: Layout;
  readonly data: LayoutData;
  readonly walls: Uint8Array;
  readonly stream: RandomStream;
  readonly wallChance: number;
}

function describeLayout({ kind, floors }: Layout): string {
  return `a ${kind} layout${floors > 1 ? ` of ${floors} floors` : ''}`;
}

function layoutTable({ data, walls: cells, stream }: Carving, links: Int32Array): RoomTable {
  const { starts, doors, doorCount } = data;
  const kinds = new Int32Array(starts.length - 1);
  const steps = new Int32Array(links.length);
  const owns = new Uint8Array(links.length);
  let mostSides = 0;
  for (let room = 0, slot = 0; room < kinds.length; room++) {
    kinds[room] = room;
    mostSides = Math.max(mostSides, starts[room + 1] - slot);
    for (const end = starts[room + 1]; slot < end; slot++) {
      if (links[slot] !== NO_ROOM) steps[slot] = links[slot] - room;
      owns[slot] = +(links[slot] > room);
    }
  }
  const found = new Int32Array(mostSides);
  // A layout's doors are counted from 0, whatever the room.
  return {
    kinds,
    starts,
    steps,
    doors,
    columns: 1,
    roomGap: 0,
    rowGap: 0,
    owns,
    doorCount,
    found,
    cells,
    stream,
    tracer: undefined,
  };
}

/** A draft that writes straight into `walls`. `links` may hide some of the layout's. */
export function linkedDraft(carving: Carving, links: Int32Array): Draft {
  const { layout, data, walls, stream, wallChance } = carving;
  const { plan, starts, doors } = data;
  const isWholeGrid =
    'columns' in plan && plan.columns * plan.rows === layout.rooms && layout.floors === 1;
  const sides = (room: number): number => starts[room + 1] - starts[room];
  const neighbour = (room: number, side: number): number =>
    side >>> 0 === side && side < sides(room) ? links[starts[room] + side] : NO_ROOM;
  const draft = createDraft(
    {
      columns: isWholeGrid ? plan.columns : layout.rooms,
      rows: isWholeGrid ? plan.rows : 1,
      neighbour,
      door: (room, side) => (neighbour(room, side) === NO_ROOM ? 0 : doors[starts[room] + side]),
      sides,
      cells: walls,
      width: 0,
      height: 0,
      stream,
      wrap: false,
      mask: undefined,
      wallChance,
      layout: describeLayout(layout),
      depth: links === data.links ? data.depth : undefined,
    },
    () => layoutTable(carving, links),
  );
  // A user's algorithm that counts on tiles would otherwise write to the wrong doors.
  const refused = { enumerable: false, get: () => refuseLayout(draft) };
  return Object.defineProperties(draft, { width: refused, height: refused });
}

/** One floor of squares is carved as tiles, so that every algorithm for tiles can serve. */
export function squareDraft(carving: Carving, columns: number, rows: number): Draft {
  const { layout, data, stream, wallChance } = carving;
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  let mask: Uint8Array | undefined;
  if (layout.rooms < columns * rows) {
    mask = new Uint8Array(width * height);
    for (let cell = 0; cell < columns * rows; cell++) mask[roomCell(width, columns, cell)] = WALL;
    for (const cell of data.cells) mask[roomCell(width, columns, cell)] = OPEN;
  }
  const draft = tileDraft(width, height, false, mask, wallChance, stream);
  return Object.assign(draft, { layout: describeLayout(layout) });
}

export function copyTileDoors({ data, walls }: Carving, { width, columns, cells }: Draft): void {
  const { starts, doors } = data;
  for (let room = 0; room < data.cells.length; room++) {
    const tile = roomCell(width, columns, data.cells[room]);
    walls[doors[starts[room] + RIGHT]] = cells[tile + 1];
    walls[doors[starts[room] + DOWN]] = cells[tile + width];
  }
}
