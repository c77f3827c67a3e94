import {
  checkInteger,
  checkNumber,
  checkObject,
  isObject,
  throwBadArgument,
} from '@private/checks';
import type { Point } from '../grid.ts';
import type { RingPlan } from './shapes/polar.ts';
import type { GraphPlan } from './shapes/scatter.ts';

export const MAX_ROOMS = 4_194_304;
/** Choosing a door looks at all of a room's sides, so a room costs the square of their number. */
export const MAX_SIDES = 4096;

/** The shape of one floor, before any mask. Its rooms are called cells. */
export type Plan = RowPlan | RingPlan | GraphPlan;

export interface RowPlan {
  readonly kind: 'square' | 'hex' | 'triangle';
  readonly columns: number;
  readonly rows: number;
}

/**
 * Who touches whom. Each side of each room has a slot: first the sides of its shape, then four
 * tunnels if the layout is woven, then the stairs up and down if it has floors.
 */
export interface Links {
  /** The first slot of each room, and the number of slots. */
  readonly starts: Int32Array;
  /** The room beyond each slot, or NO_ROOM. */
  readonly links: Int32Array;
  /** The door of each slot, which the room beyond shares. Door 0 stands for none. */
  readonly doors: Int32Array;
  readonly doorCount: number;
}

/** The geometry that ends and difficulty need. It is data, so that they import no shape. */
export interface Survey {
  readonly width: number;
  readonly height: number;
  readonly cellsPerFloor: number;
  /** The x and the y of each room's centre. */
  readonly places: Float64Array;
  /** The rooms of the largest piece that can be entered from outside. */
  readonly outline: Int32Array;
}

export interface LayoutData extends Links {
  readonly plan: Plan;
  readonly survey: Survey;
  /** For each room, its floor times the cells of a floor, plus its cell. */
  readonly cells: Int32Array;
  readonly weave: number;
  /** The option of that name, for a grid. */
  readonly stairs?: number;
  /** For a whole grid, which need not be searched: a bound on the steps across it. */
  readonly depth?: number;
  /** The piece of each room, where there are several. The largest is 0. */
  readonly pieces?: Int32Array;
}

/** Rooms, numbered from 0, and which of them a passage may join. */
export interface Layout {
  readonly kind: 'square' | 'hex' | 'triangle' | 'polar' | 'graph';
  /** The number of rooms, on all floors, without those that a mask leaves out. */
  readonly rooms: number;
  readonly floors: number;
  /** Storage, which may change in any release. */
  readonly internal: unknown;
}

/** A layout whose passages have been chosen. */
export interface LayoutMaze extends Layout {
  readonly start: number;
  readonly exit: number;
}

export interface MazeData extends LayoutData {
  /** OPEN or WALL, for each door. */
  readonly walls: Uint8Array;
}

// JSON turns typed arrays into plain objects.
function holds(layout: unknown, field: keyof MazeData): boolean {
  return (
    isObject(layout) && isObject(layout.internal) && ArrayBuffer.isView(layout.internal[field])
  );
}

function refuseTiles(name: string, given: unknown): void {
  if (!isObject(given) || given.cells === undefined) return;
  const instead = 'generateMaze, solveMaze, distanceMap, mazeStats, mazeToSvg or mazeToJson';
  throw new TypeError(`${name} must be a layout, got a grid of tiles: use ${instead}`);
}

export function layoutData(layout: Layout): LayoutData {
  if (holds(layout, 'links')) return layout.internal as LayoutData;
  refuseTiles('layout', layout);
  return throwBadArgument(
    TypeError,
    'layout',
    'from hexLayout or its kin, and not through JSON',
    layout,
  );
}

export function mazeData(maze: LayoutMaze): MazeData {
  if (!holds(maze, 'walls')) {
    refuseTiles('maze', maze);
    throwBadArgument(TypeError, 'maze', 'from carveLayout, and not through JSON', maze);
  }
  checkRoom('maze.start', maze.start, maze);
  checkRoom('maze.exit', maze.exit, maze);
  return maze.internal as MazeData;
}

export function checkRoom(name: string, room: unknown, { rooms }: Pick<Layout, 'rooms'>): number {
  return checkInteger(name, room, 0, rooms - 1);
}

/** A copy of a point, which need not be whole or lie in any grid. */
export function checkPlace(name: string, point: Point): Point {
  const most = Number.MAX_SAFE_INTEGER;
  const x = checkNumber(`${name}.x`, checkObject(name, point).x, -most, most);
  return { x, y: checkNumber(`${name}.y`, point.y, -most, most) };
}
