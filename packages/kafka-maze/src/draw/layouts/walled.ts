import { isPassage } from '../../layouts/search.ts';
import type { Style } from './scene.ts';

/** Rooms that share thin walls. */
export const WALLED: Style = {
  walls({ data, shape, openings, enter }, pen, room) {
    const cell = enter(pen, room);
    for (const side of shape.around(cell)) {
      const slot = data.starts[room] + side;
      // A shared wall is drawn by the later of its rooms.
      if (data.links[slot] > room || isPassage(data, slot) || openings.get(room) === side) continue;
      const { from, to, radius } = shape.wall(cell, side);
      pen.move(from);
      pen.line(to, radius);
    }
  },

  floor({ shape, enter }, pen, room) {
    const cell = enter(pen, room);
    const walls = shape.around(cell).map((side) => shape.wall(cell, side));
    pen.move(walls[0].from);
    for (const { to, radius } of walls) pen.line(to, radius);
  },

  trail({ shape, enter }, pen, room, entry, exit) {
    const cell = enter(pen, room);
    const { from, to, radius } = shape.bend(cell, entry, exit);
    pen.move(entry === undefined ? from : shape.wall(cell, entry).middle);
    pen.line(from);
    pen.line(to, radius);
    if (exit !== undefined) pen.line(shape.wall(cell, exit).middle);
  },
};
