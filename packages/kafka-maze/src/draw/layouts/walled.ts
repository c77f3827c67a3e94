import { UP } from '../../constants.ts';
import { isPassage } from '../../layouts/search.ts';
import { followWalls } from './follow-walls.ts';
import type { Page } from './page.ts';
import type { Pen } from './pen.ts';
import type { Style } from './style.ts';

function drawSide({ shape, cellOf }: Page, pen: Pen, room: number, side: number): void {
  const cell = cellOf(room);
  pen(room, shape.along(cell, side, 0), shape.along(cell, side, 1), shape.arcCentre?.(cell, side));
}

export function drawOutline(page: Page, pen: Pen, room: number): void {
  for (const side of page.shape.around(page.cellOf(room))) drawSide(page, pen, room, side);
}

/** Rooms that share thin walls. */
export const WALLED: Style = {
  walls(scene, pen) {
    const { data, openings } = scene;
    const drawn = new Uint8Array(data.doorCount);
    followWalls(scene, (room, side) => {
      const slot = data.starts[room] + side;
      const door = data.doors[slot];
      if (isPassage(data, slot) || (door ? drawn[door] : openings.get(room) === side)) return;
      drawn[door] = 1;
      drawSide(scene, pen, room, side);
    });
  },

  floor: drawOutline,

  trail({ shape, cellOf }, pen, room, entry, exit) {
    const cell = cellOf(room);
    const [from, to] = [entry, exit].map((side) =>
      side !== undefined && shape.bend ? shape.bend(cell, side) : shape.centre(cell),
    );
    if (entry !== undefined) pen(room, shape.along(cell, entry, 0.5), from);
    pen(room, from, to, shape.arcCentre?.(cell, UP));
    if (exit !== undefined) pen(room, to, shape.along(cell, exit, 0.5));
  },
};
