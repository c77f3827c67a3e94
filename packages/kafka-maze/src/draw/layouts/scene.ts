import type { Point } from '../../grid.ts';
import type { LayoutMaze, MazeData } from '../../layouts/layout.ts';
import { findOutline } from '../../layouts/outline.ts';
import type { Shape } from '../../layouts/shapes/shape.ts';
import { shapeOf } from '../../layouts/shapes/shape-of.ts';
import type { Pen } from './pen.ts';

const MARGIN = 1;
const FLOOR_GAP = 3;
const FLOORS_IN_ONE_ROW = 3;

/** A maze as it lies on the page. Floors go in reading order, from the lowest. */
export interface Scene {
  readonly data: MazeData;
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  /** For the start and the exit, the side that is left open to the outside. */
  readonly openings: ReadonlyMap<number, number>;
  /** The corner of a room's floor. */
  originOf(room: number): Point;
  /** Puts the pen on a room's floor, and gives the room's cell. */
  enter(pen: Pen, room: number): number;
}

/** How one kind of layout is drawn. */
export interface Style {
  walls(scene: Scene, pen: Pen, room: number): void;
  floor(scene: Scene, pen: Pen, room: number): void;
  /** Draws a path's way through a room, given the sides by which it comes and goes, if any. */
  trail(scene: Scene, pen: Pen, room: number, entry?: number, exit?: number): void;
}

/** Of the sides that lead outside, the one that faces most nearly away from the middle. */
function outermost(shape: Shape, cell: number, sides: number[]): number {
  const { x, y } = shape.centre(cell);
  const facing = (side: number): number => {
    const { middle } = shape.wall(cell, side);
    return (middle.x - x) * (x - shape.width / 2) + (middle.y - y) * (y - shape.height / 2);
  };
  return sides.reduce((chosen, side) => (facing(side) > facing(chosen) ? side : chosen));
}

export function createScene(maze: LayoutMaze, data: MazeData, hasOpenings: boolean): Scene {
  const shape = shapeOf(data.plan);
  const { floors } = maze;
  const across = floors > FLOORS_IN_ONE_ROW ? Math.ceil(Math.sqrt(floors)) : floors;
  const [stepX, stepY] = [shape.width + FLOOR_GAP, shape.height + FLOOR_GAP];
  const origins = Array.from({ length: floors }, (_, floor) => ({
    x: MARGIN + (floor % across) * stepX,
    y: MARGIN + Math.floor(floor / across) * stepY,
  }));
  const originOf = (room: number): Point => origins[Math.floor(data.cells[room] / shape.cells)];
  const waysIn = findOutline(maze, data, shape);
  const openings = new Map<number, number>();
  for (const end of hasOpenings ? [maze.start, maze.exit] : []) {
    const sides = waysIn(end);
    if (sides.length > 0) openings.set(end, outermost(shape, data.cells[end] % shape.cells, sides));
  }
  return {
    data,
    shape,
    width: across * stepX - FLOOR_GAP + 2 * MARGIN,
    height: Math.ceil(floors / across) * stepY - FLOOR_GAP + 2 * MARGIN,
    openings,
    originOf,
    enter(pen, room) {
      pen.origin = originOf(room);
      return data.cells[room] % shape.cells;
    },
  };
}
