import { demand, type JsonFormat, readJson, writeJson } from '@private/bytes';
import { checkArray, checkOneOf, checkString } from '@private/checks';
import { OPEN, WALL } from '../constants.ts';
import { type GraphLayoutOptions, graphLayout } from '../layouts/graph.ts';
import { hexLayout, polarLayout, squareLayout, triangleLayout } from '../layouts/grids.ts';
import {
  checkRoom,
  type Layout,
  type LayoutMaze,
  layoutData,
  type MazeData,
  mazeData,
} from '../layouts/layout.ts';
import { passagesOf } from '../layouts/rooms.ts';
import { shapeOf } from '../layouts/shapes/shape-of.ts';
import type { MazeResult } from '../read/result.ts';

/** Each kind of layout has only the options of its maker. */
interface Stored extends GraphLayoutOptions, Omit<LayoutMaze, 'internal'> {
  readonly columns: number;
  readonly rows: number;
  readonly rings: number;
  readonly stairs: number;
  readonly weave: number;
  readonly mask?: string;
  readonly passages: readonly (readonly number[])[];
}

const SAVED_LAYOUT: JsonFormat = {
  name: 'a maze on a layout',
  format: 'kafka-maze-layout',
  version: 1,
  writer: 'layoutToJson',
  maxCharacters: 536_870_912,
};

/** The edges of a graph in the order in which they were given, which numbers its doors. */
function edgesOf({ starts, links, doors }: MazeData): number[][] {
  const edges: number[][] = [];
  for (let room = 0; room < starts.length - 1; room++) {
    for (let slot = starts[room]; slot < starts[room + 1]; slot++) {
      edges[doors[slot]] ??= [room, links[slot]];
    }
  }
  return edges.filter(Boolean);
}

function maskOf({ plan, cells }: MazeData, floors: number): string | undefined {
  const digits = new Array<number>(shapeOf(plan).cells * floors).fill(1);
  for (const cell of cells) digits[cell] = 0;
  return cells.length < digits.length ? digits.join('') : undefined;
}

/**
 * Writes a carved layout as versioned JSON: its grid or graph, its passages and its ends. Every
 * later release reads it, with {@link layoutFromJson}.
 *
 * @group Save and read
 * @throws RangeError or TypeError for a layout that is not carved.
 * @example
 * ```ts
 * import { carveLayout, hexLayout, layoutToJson } from '@retro/kafka-maze/layouts';
 *
 * console.log(layoutToJson(carveLayout(hexLayout({ columns: 3, rows: 2 }), { seed: 1 })));
 * ```
 */
export function layoutToJson(maze: LayoutMaze): string {
  const data = mazeData(maze);
  const { plan, stairs, weave } = data;
  const { floors, start, exit } = maze;
  // JSON leaves out the fields that this kind of plan does not have.
  const { kind, columns, rows, rings, rooms, points }: Partial<Stored> = plan;
  const options =
    kind === 'graph'
      ? { rooms, points, edges: edgesOf(data) }
      : { columns, rows, rings, floors, stairs, weave, mask: maskOf(data, floors) };
  return writeJson(SAVED_LAYOUT, { kind, ...options, start, exit, passages: passagesOf(maze) });
}

function readLayout(stored: Stored): Layout {
  const makers = { square: squareLayout, hex: hexLayout, triangle: triangleLayout };
  const kind = checkOneOf('kind', stored.kind, [...Object.keys(makers), 'polar', 'graph']);
  if (kind === 'graph') return graphLayout(stored);
  const { columns, rows, rings, floors, stairs, weave, mask: digits } = stored;
  let cell = 0;
  // Makers ask about each cell once, in order.
  const mask = (): boolean => digits?.[cell++] === '1';
  const make = kind === 'polar' ? polarLayout : makers[kind as keyof typeof makers];
  const options = { columns, rows, rings, floors, stairs, weave, mask };
  const layout = make(options);
  if (digits === undefined) return layout;
  const isWhole = checkString('mask', digits).length === cell && !/[^01]/.test(digits);
  demand(isWhole, `mask must be ${cell} digits, each 0 or 1`);
  return layout;
}

function readMaze(stored: Stored): LayoutMaze {
  const layout = readLayout(stored);
  const data = layoutData(layout);
  const { starts, links, doors } = data;
  const walls = new Uint8Array(data.doorCount).fill(WALL);
  for (const passage of checkArray('passages', stored.passages)) {
    const from = checkRoom('passages[][0]', checkArray('passages[]', passage)[0], layout);
    const to = checkRoom('passages[][1]', passage[1], layout);
    const slot = links.indexOf(to, starts[from]);
    demand(slot >= 0 && slot < starts[from + 1], `no passage can join rooms ${from} and ${to}`);
    walls[doors[slot]] = OPEN;
  }
  const start = checkRoom('start', stored.start, layout);
  const exit = checkRoom('exit', stored.exit, layout);
  const internal: MazeData = { ...data, walls };
  return { ...layout, start, exit, internal };
}

/**
 * Reads what {@link layoutToJson} wrote. A layout past the limits of its maker is `damaged`.
 *
 * @group Save and read
 * @throws TypeError if `json` is not a string.
 * @example
 * ```ts
 * import { carveLayout, layoutFromJson, layoutToJson, polarLayout } from '@retro/kafka-maze/layouts';
 *
 * const result = layoutFromJson(layoutToJson(carveLayout(polarLayout({ rings: 5 }))));
 * console.log(result.ok ? result.maze.rooms : result.message);
 * ```
 */
export function layoutFromJson(json: string): MazeResult<LayoutMaze> {
  return readJson(SAVED_LAYOUT, json, (stored: Stored) => ({ ok: true, maze: readMaze(stored) }));
}
