import type { Point } from '../../grid.ts';
import { isPassage } from '../../layouts/search.ts';
import { distance } from '../../layouts/shapes/circle.ts';
import { GRAPH_ROOM_RADIUS } from '../../layouts/shapes/scatter.ts';
import type { Page } from './page.ts';
import type { Pen } from './pen.ts';
import type { Style } from './style.ts';

export function drawCircle({ centreOf }: Page, pen: Pen, room: number): void {
  const centre = centreOf(room);
  const [left, right] = [-1, 1].map((way) => ({
    ...centre,
    x: centre.x + way * GRAPH_ROOM_RADIUS,
  }));
  pen(room, left, right, centre);
  pen(room, right, left, centre);
}

/** Where the line from one room to another leaves the first's circle. */
function rim(from: Point, to: Point): Point {
  const share = Math.min(0.5, GRAPH_ROOM_RADIUS / distance(from, to));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A graph has no walls: its rooms are circles, and its passages lines between them. */
export const NETWORK: Style = {
  walls(scene, pen) {
    const { data, centreOf } = scene;
    for (let room = 0; room < data.cells.length; room++) {
      drawCircle(scene, pen, room);
      for (let slot = data.starts[room]; slot < data.starts[room + 1]; slot++) {
        if (data.links[slot] < room || !isPassage(data, slot)) continue;
        const [here, there] = [centreOf(room), centreOf(data.links[slot])];
        pen(room, rim(here, there), rim(there, here));
      }
    }
  },

  floor: drawCircle,

  trail({ data, centreOf }, pen, room, _, exit) {
    if (exit !== undefined)
      pen(room, centreOf(room), centreOf(data.links[data.starts[room] + exit]));
  },
};
