import { ROBOT_RADIUS } from '../disc.ts';
import { wrapX } from '../geometry.ts';
import { Material } from '../material.ts';
import { fill, type Sketch, span } from './sketch.ts';

/** Inferred from a blast's size: each level missile goes this much deeper into a wall. */
const BLAST_ADVANCE = 9;
/** How much of that it clears to the full height of a robot. */
const BLAST_CLEARS = 7;

/**
 * Where the last level missile only pierces a wall, it leaves a hole too small for a robot, and later
 * ones fly through. So each wall on the floor that would end so loses a pixel from both faces.
 */
export function trimWalls(ring: Sketch, floor: number, firstZone: number): void {
  const { width, pixels } = ring;
  const top = floor - (2 * ROBOT_RADIUS + 1);
  let thickness = 0;
  for (let x = firstZone; x <= firstZone + width; x++) {
    if (pixels[(floor - 1) * width + wrapX(x, width)] === Material.Metal) {
      thickness++;
      continue;
    }
    if ((thickness - 1) % BLAST_ADVANCE >= BLAST_CLEARS) {
      for (const face of [x - thickness, x - 1])
        fill(ring, span(wrapX(face, width), 1), top, floor, Material.Empty);
    }
    thickness = 0;
  }
}
