import type { Point, Rect } from '../../grid.ts';
import { type Layout, layoutData } from '../../layouts/layout.ts';
import type { Shape } from '../../layouts/shapes/shape.ts';
import { shapeOf } from '../../layouts/shapes/shape-of.ts';

const MARGIN = 1;
const FLOOR_GAP = 3;
const FLOORS_IN_ONE_ROW = 3;

/** A layout as it lies in its picture. Floors go in reading order, from the lowest. */
export interface Page {
  readonly shape: Shape;
  readonly bounds: Rect;
  /** How far each floor is moved. The lowest is not. */
  readonly origins: readonly Point[];
  floorOf(room: number): number;
  cellOf(room: number): number;
  centreOf(room: number): Point;
}

/** What a picture needs to show an area with its outer walls, to two decimals. */
export function withMargin({ x, y }: Point, width: number, height: number): Rect {
  const side = (length: number): number => Math.round((length + 2 * MARGIN) * 100) / 100;
  return { x: x - MARGIN, y: y - MARGIN, width: side(width), height: side(height) };
}

export function createPage(layout: Layout): Page {
  const { plan, cells } = layoutData(layout);
  const { floors } = layout;
  const shape = shapeOf(plan);
  const { width, height, grain } = shape;
  const across = floors > FLOORS_IN_ONE_ROW ? Math.ceil(Math.sqrt(floors)) : floors;
  const stepX = Math.round((width + FLOOR_GAP) / grain.x) * grain.x;
  const stepY = Math.round((height + FLOOR_GAP) / grain.y) * grain.y;
  const origins = Array.from({ length: floors }, (_, floor) => ({
    x: (floor % across) * stepX,
    y: Math.floor(floor / across) * stepY,
  }));
  const cellOf = (room: number): number => (floors > 1 ? cells[room] % shape.cells : cells[room]);
  return {
    shape,
    bounds: withMargin(origins[0], origins[across - 1].x + width, origins[floors - 1].y + height),
    origins,
    floorOf: (room) => (floors > 1 ? Math.floor(cells[room] / shape.cells) : 0),
    cellOf,
    centreOf: (room) => shape.centre(cellOf(room)),
  };
}
