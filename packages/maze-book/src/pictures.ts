import {
  type MazeLike,
  mazeToSvg,
  type Point,
  type Rect,
  type SvgOptions,
} from '@retro/kafka-maze';
import {
  type LayoutMaze,
  layoutBounds,
  layoutToSvg,
  placesOf,
  roomOutline,
} from '@retro/kafka-maze/layouts';

/** Past these, a pencil no longer fits between the walls. */
const LARGEST = { side: 501, rooms: 62_500 } as const;
/** As thin as those of layouts, which may be on the next page. */
const TILE_WALLS = 0.3;
/** Round the middle of the outer walls, for their thickness. */
const MARGIN = 1;
/** No corner of a room is farther than this from its centre. */
const ROOM_REACH = 2;
const SVG_SIZE = / width="[^"]*" height="[^"]*" viewBox="[^"]*"/;

type Look = SvgOptions & { readonly solution: boolean };

export interface Part extends Rect {
  /** Stairs point up or down, so a picture of floors must not be turned. */
  readonly isUpright?: boolean;
}

export function checkPrintable(maze: MazeLike | LayoutMaze): void {
  if ('cells' in maze) {
    if (Math.max(maze.width, maze.height) <= LARGEST.side) return;
  } else if (maze.rooms <= LARGEST.rooms) return;
  throw new RangeError(
    `a page holds at most ${LARGEST.side} cells a side, or ${LARGEST.rooms} rooms of a layout`,
  );
}

function boxRound(points: readonly Point[], margin: number): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x - margin), Math.max(right, x + margin)];
    [top, bottom] = [Math.min(top, y - margin), Math.max(bottom, y + margin)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** What a maze takes of its SVG, without the blank that a mask leaves round it. */
export function drawnPart(maze: MazeLike | LayoutMaze, outline: boolean): Part {
  if (!('cells' in maze)) {
    if (maze.floors > 1) return { ...layoutBounds(maze), isUpright: true };
    if (maze.kind === 'graph') return layoutBounds(maze);
    const places = placesOf(maze);
    const { x, y, width, height } = boxRound(places, -ROOM_REACH);
    const corners = places.flatMap((place, room) => {
      const isInner = place.x > x && place.x < x + width && place.y > y && place.y < y + height;
      return isInner ? [] : roomOutline(maze, room).map(({ from }) => from);
    });
    return boxRound(corners, MARGIN);
  }
  const { width, cells } = maze;
  const shown = Array.from(cells, (_, cell) => cell).filter((cell) => !outline || !cells[cell]);
  const points = shown.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  return boxRound(points, outline ? 1 + MARGIN : MARGIN);
}

/** An SVG of a part of a maze, with no size of its own. */
export function drawPart(maze: MazeLike | LayoutMaze, part: Rect, look: Look): string {
  const svg =
    'cells' in maze
      ? mazeToSvg(maze, { ...look, wallThickness: look.wallThickness ?? TILE_WALLS })
      : layoutToSvg(maze, look);
  return svg.replace(SVG_SIZE, ` viewBox="${part.x} ${part.y} ${part.width} ${part.height}"`);
}
