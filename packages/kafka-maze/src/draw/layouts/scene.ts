import { checkBoolean, throwBadArgument } from '@private/checks';
import type { LayoutMaze, MazeData } from '../../layouts/layout.ts';
import { findOutline } from '../../layouts/outline.ts';
import type { Shape } from '../../layouts/shapes/shape.ts';
import { NETWORK } from './network.ts';
import { createPage } from './page.ts';
import type { Scene } from './style.ts';
import { WALLED } from './walled.ts';
import { WOVEN } from './woven.ts';

const MAX_DRAWN_ROOMS = 1_048_576;

/** Of the sides that lead outside, the one that faces most nearly away from the middle. */
function outermost(shape: Shape, cell: number, sides: number[]): number {
  const { x, y } = shape.centre(cell);
  const facing = (side: number): number => {
    const middle = shape.along(cell, side, 0.5);
    return (middle.x - x) * (x - shape.width / 2) + (middle.y - y) * (y - shape.height / 2);
  };
  return sides.reduce((chosen, side) => (facing(side) > facing(chosen) ? side : chosen));
}

export function createScene(maze: LayoutMaze, data: MazeData, hasOpenings: boolean): Scene {
  if (maze.rooms > MAX_DRAWN_ROOMS) {
    throwBadArgument(RangeError, 'maze.rooms', `at most ${MAX_DRAWN_ROOMS} to draw`, maze.rooms);
  }
  const page = createPage(maze);
  const waysIn = findOutline(maze, data, page.shape);
  const openings = new Map<number, number>();
  for (const end of checkBoolean('openings', hasOpenings) ? [maze.start, maze.exit] : []) {
    const sides = waysIn(end);
    if (sides.length > 0) openings.set(end, outermost(page.shape, page.cellOf(end), sides));
  }
  const style = maze.kind === 'graph' ? NETWORK : data.weave ? WOVEN : WALLED;
  return { ...page, data, style, grain: style.grain ?? page.shape.grain, openings };
}
