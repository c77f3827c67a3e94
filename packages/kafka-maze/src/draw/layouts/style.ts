import type { Point } from '../../grid.ts';
import type { MazeData } from '../../layouts/layout.ts';
import type { Page } from './page.ts';
import type { Pen } from './pen.ts';

/** A carved layout on its page. */
export interface Scene extends Page {
  readonly data: MazeData;
  readonly style: Style;
  readonly grain: Point;
  /** For the start and the exit, the side that is left open to the outside. */
  readonly openings: ReadonlyMap<number, number>;
}

/** How one kind of layout is drawn. */
export interface Style {
  /** Where it is finer than the shape's. */
  readonly grain?: Point;
  walls(scene: Scene, pen: Pen): void;
  floor(scene: Scene, pen: Pen, room: number): void;
  /** Draws a path's way through a room, given the sides by which it comes and goes, if any. */
  trail(scene: Scene, pen: Pen, room: number, entry?: number, exit?: number): void;
}
