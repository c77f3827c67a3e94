import type { Point } from '../../grid.ts';

/** One side of a cell, clockwise round it. */
export interface Wall {
  readonly from: Point;
  readonly to: Point;
  readonly middle: Point;
  /** For an arc: positive if it runs clockwise round its own centre. */
  readonly radius?: number;
}

/** The cells of one floor, and where they lie. Neighbours are about 2 units apart, as on tiles. */
export interface Shape {
  readonly cells: number;
  readonly width: number;
  readonly height: number;
  sides(cell: number): number;
  /** Sides 0 to 3 lead up, right, down and left as nearly as the shape allows. NO_ROOM for none. */
  neighbour(cell: number, side: number): number;
  column(cell: number): number;
  row(cell: number): number;
  centre(cell: number): Point;
  /** The sides that have a wall, clockwise. */
  around(cell: number): readonly number[];
  wall(cell: number, side: number): Wall;
  /** The way through a cell between two sides, where a missing side stands for the centre. */
  bend(cell: number, entry?: number, exit?: number): Omit<Wall, 'middle'>;
}
