import type { Point } from '../../grid.ts';
import { isPassage } from '../../layouts/search.ts';
import type { Pen } from './pen.ts';
import type { Scene, Style } from './scene.ts';

const RADIUS = 0.8;

function circle({ shape, enter }: Scene, pen: Pen, room: number): void {
  const { x, y } = shape.centre(enter(pen, room));
  pen.move({ x: x - RADIUS, y });
  pen.line({ x: x + RADIUS, y }, RADIUS);
  pen.line({ x: x - RADIUS, y }, RADIUS);
}

/** Where the line from one room to another leaves the first's circle. */
function rim(from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(0.5, RADIUS / Math.sqrt(dx * dx + dy * dy));
  return { x: from.x + dx * share, y: from.y + dy * share };
}

/** A graph has no walls: its rooms are circles, and its passages lines between them. */
export const NETWORK: Style = {
  walls(scene, pen, room) {
    const { data, shape } = scene;
    circle(scene, pen, room);
    for (let slot = data.starts[room]; slot < data.starts[room + 1]; slot++) {
      if (data.links[slot] < room || !isPassage(data, slot)) continue;
      const [here, there] = [shape.centre(room), shape.centre(data.links[slot])];
      pen.move(rim(here, there));
      pen.line(rim(there, here));
    }
  },

  floor: circle,

  trail({ data, shape, enter }, pen, room, _, exit) {
    pen.move(shape.centre(enter(pen, room)));
    if (exit !== undefined) pen.line(shape.centre(data.links[data.starts[room] + exit]));
  },
};
