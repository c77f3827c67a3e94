import type { Point } from '../../grid.ts';

/** A grain fine enough for curves. */
export const FINE_GRAIN: Point = { x: 0.025, y: 0.025 };

/** The cells of one floor, and where they lie. Neighbours are about 2 units apart, as on tiles. */
export interface Shape {
  readonly cells: number;
  readonly width: number;
  readonly height: number;
  /** The steps in which an SVG writes the walls. Both are the same to about 1%, or strokes would be oval. */
  readonly grain: Point;
  sides(cell: number): number;
  /** Sides 0 to 3 lead up, right, down and left as nearly as the shape allows. NO_ROOM for none. */
  neighbour(cell: number, side: number): number;
  column(cell: number): number;
  row(cell: number): number;
  centre(cell: number): Point;
  /** The sides that have a wall, clockwise. */
  around(cell: number): readonly number[];
  /** The point of a wall at `share` of its length, clockwise round the cell: 0, 0.5 or 1. */
  along(cell: number, side: number, share: number): Point;
  /** The centre of the circle on which a wall lies, if it is an arc. */
  arcCentre?(cell: number, side: number): Point | undefined;
  /** Where a path that comes in by a side turns to go along its ring, if the shape has rings. */
  bend?(cell: number, side: number): Point;
  /** The cell that holds a point, or NO_ROOM. */
  cellAt(point: Point): number;
}
