import { SIDE_COUNT } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import { isPassage } from '../../layouts/search.ts';
import type { Pen } from './pen.ts';
import type { Scene, Style } from './scene.ts';

/** Half the width of a corridor, where a room reaches 1 from its centre. */
const HALF = 0.66;
/** How far a corridor runs into the next room before it goes under. */
const MOUTH = 1.34;
/** A path stops short of the bridge, for its round end. */
const TRAIL_MOUTH = 1.05;

/** Gives the points of a room, by how far they are towards one side and clockwise along it. */
function facing({ shape, enter }: Scene, pen: Pen, room: number, side: number) {
  const cell = enter(pen, room);
  const { x, y } = shape.centre(cell);
  const { middle } = shape.wall(cell, side % SIDE_COUNT);
  const [dx, dy] = [middle.x - x, middle.y - y];
  return (out: number, along: number): Point => ({
    x: x + dx * out - dy * along,
    y: y + dy * out + dx * along,
  });
}

/** How far from the centre the corridor on one side runs: HALF if there is none. */
function reach({ data, openings }: Scene, room: number, side: number): number {
  const slot = data.starts[room] + side;
  if (isPassage(data, slot + SIDE_COUNT)) return MOUTH;
  return isPassage(data, slot) || openings.get(room) === side ? 1 : HALF;
}

/** Narrow corridors, which leave space to see one go under another. */
export const WOVEN: Style = {
  walls(scene, pen, room) {
    for (let side = 0; side < SIDE_COUNT; side++) {
      const at = facing(scene, pen, room, side);
      const out = reach(scene, room, side);
      pen.move(at(HALF, -HALF));
      pen.line(at(out, -HALF));
      if (out > HALF) pen.move(at(out, HALF));
      pen.line(at(HALF, HALF));
    }
  },

  floor(scene, pen, room) {
    const corners: Point[] = [];
    for (let side = 0; side < SIDE_COUNT; side++) {
      const at = facing(scene, pen, room, side);
      const out = reach(scene, room, side);
      if (out > HALF) corners.push(at(out, -HALF), at(out, HALF));
      corners.push(at(HALF, HALF));
    }
    pen.polygon(corners);
  },

  trail(scene, pen, room, entry, exit) {
    const end = (side: number | undefined): Point => {
      const out = side === undefined ? 0 : side < SIDE_COUNT ? 1 : TRAIL_MOUTH;
      return facing(scene, pen, room, side ?? 0)(out, 0);
    };
    pen.move(end(entry));
    pen.line(end(undefined));
    pen.line(end(exit));
  },
};
