import { SIDE_COUNT } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import { isPassage } from '../../layouts/search.ts';
import { followWalls } from './follow-walls.ts';
import { polygon } from './pen.ts';
import type { Scene, Style } from './style.ts';

/** Half the width of a corridor, where a room reaches 1 from its centre. */
const HALF = 2 / 3;
/** How far a corridor runs into the next room before it goes under. */
const MOUTH = 4 / 3;
/** A path stops short of the bridge, for its round end. */
const TRAIL_MOUTH = 1.05;

const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];

/** A point of a room, by how far it is from the centre towards one side, and clockwise along it. */
function at({ x, y }: Point, side: number, out: number, along: number): Point {
  const dx = STEP_X[side % SIDE_COUNT];
  const dy = STEP_Y[side % SIDE_COUNT];
  return { x: x + dx * out - dy * along, y: y + dy * out + dx * along };
}

/** How far from the centre the corridor on one side runs: HALF if there is none. */
function reach({ data, openings }: Scene, room: number, side: number): number {
  const slot = data.starts[room] + side;
  if (isPassage(data, slot + SIDE_COUNT)) return MOUTH;
  return isPassage(data, slot) || (!data.doors[slot] && openings.get(room) === side) ? 1 : HALF;
}

/** Narrow corridors, which leave space to see one go under another. */
export const WOVEN: Style = {
  grain: { x: 1 / 3, y: 1 / 3 },

  walls(scene, pen) {
    followWalls(scene, (room, side) => {
      const centre = scene.centreOf(room);
      const corner = at(centre, side, HALF, -HALF);
      const goesOn = isPassage(scene.data, scene.data.starts[room] + side);
      const out = goesOn ? 2 - HALF : reach(scene, room, side);
      if (out > HALF) pen(room, corner, at(centre, side, out, -HALF));
      if (goesOn) return;
      pen(room, out > HALF ? at(centre, side, out, HALF) : corner, at(centre, side, HALF, HALF));
    });
  },

  floor(scene, pen, room) {
    const centre = scene.centreOf(room);
    const corners: Point[] = [];
    for (let side = 0; side < SIDE_COUNT; side++) {
      const out = reach(scene, room, side);
      if (out > HALF) corners.push(at(centre, side, out, -HALF), at(centre, side, out, HALF));
      corners.push(at(centre, side, HALF, HALF));
    }
    polygon(pen, room, corners);
  },

  trail({ centreOf }, pen, room, entry, exit) {
    const centre = centreOf(room);
    const end = (side: number): Point => at(centre, side, side < SIDE_COUNT ? 1 : TRAIL_MOUTH, 0);
    if (entry !== undefined) pen(room, end(entry), centre);
    if (exit !== undefined) pen(room, centre, end(exit));
  },
};
