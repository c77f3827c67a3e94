import { isPassage } from '../../layouts/search.ts';
import type { Scene } from './style.ts';

/**
 * Visits every side of every room once, in the order of a walk with one hand on the wall. Strokes
 * that are drawn in that order follow on from each other, which keeps an SVG small.
 */
export function followWalls(scene: Scene, visit: (room: number, side: number) => void): void {
  const { data, shape, cellOf } = scene;
  const { starts, links } = data;
  const seen = new Uint8Array(links.length);
  for (let first = 0; first < starts.length - 1; first++) {
    for (let slot = starts[first]; slot < starts[first + 1]; slot++) {
      if (seen[slot]) continue;
      let room = first;
      let around = shape.around(cellOf(room));
      // Tunnels and stairs have slots too, but are no side of the shape.
      let place = around.indexOf(slot - starts[room]);
      while (place >= 0 && !seen[starts[room] + around[place]]) {
        const passed = starts[room] + around[place];
        seen[passed] = 1;
        visit(room, around[place]);
        if (isPassage(data, passed)) {
          const left = room;
          room = links[passed];
          around = shape.around(cellOf(room));
          for (place = 0; links[starts[room] + around[place]] !== left; ) place++;
        }
        if (++place === around.length) place = 0;
      }
    }
  }
}
