import type { RandomStream } from '@retro/rng';
import { DOWN, NO_ROOM, OPEN, RIGHT, UINT32_COUNT, WALL } from '../constants.ts';
import { createDraft, type Draft, roomCell } from '../generate/draft.ts';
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

/** A draft that writes straight into `walls`. `links` may hide some of the layout's. */
export function linkedDraft(carving: Carving, links: Int32Array): Draft {
  const { layout, data, walls, stream, wallChance } = carving;
  const { plan, starts, doors } = data;
  const isWholeGrid =
    'columns' in plan && plan.columns * plan.rows === layout.rooms && layout.floors === 1;
  const neighbour = (room: number, side: number): number =>
    side >>> 0 === side && starts[room] + side < starts[room + 1]
      ? links[starts[room] + side]
      : NO_ROOM;
  const draft = {
    columns: isWholeGrid ? plan.columns : layout.rooms,
    rows: isWholeGrid ? plan.rows : 1,
    random: (): number => (stream.next() >>> 0) / UINT32_COUNT,
    neighbour,
    open(room: number, side: number): number {
      const next = neighbour(room, side);
      if (next !== NO_ROOM) walls[doors[starts[room] + side]] = OPEN;
      return next;
    },
    door: (room: number, side: number): number =>
      neighbour(room, side) === NO_ROOM ? 0 : doors[starts[room] + side],
    sides: (room: number): number => starts[room + 1] - starts[room],
    cells: walls,
    stream,
    wrap: false,
    mask: undefined,
    wallChance,
    layout: describeLayout(layout),
    table: { starts, links },
    depth: links === data.links ? data.depth : undefined,
  };
  return Object.defineProperties(draft, {
    width: { get: noRows },
    height: { get: noRows },
  }) as Draft;
}

function noRows(this: Draft): never {
  const name = this.algorithm?.name || 'the algorithm';
  throw new RangeError(`${name} needs one floor of square rooms in rows, got ${this.layout}`);
}

/** One floor of squares is carved as tiles, so that every algorithm for tiles can serve. */
export function tileDraft(carving: Carving, columns: number, rows: number): Draft {
  const { layout, data, stream, wallChance } = carving;
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  let mask: Uint8Array | undefined;
  if (layout.rooms < columns * rows) {
    mask = new Uint8Array(width * height);
    for (let cell = 0; cell < columns * rows; cell++) mask[roomCell(width, columns, cell)] = WALL;
    for (const cell of data.cells) mask[roomCell(width, columns, cell)] = OPEN;
  }
  const draft = createDraft(width, height, false, mask, wallChance, stream);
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
