import { Material } from '../material.ts';
import { SITE_HEIGHT } from '../sites.ts';
import type { TerrainSize } from '../terrain.ts';
import { MIN_SITE_SPACING } from './fairness.ts';
import { carveRoom } from './parts.ts';
import type { Random } from './random.ts';
import type { Sector } from './ring.ts';
import { createSketch, fillAcross, span, widen } from './sketch.ts';

const FLOOR_THICKNESS = 10;
const HALL_HEIGHT = SITE_HEIGHT + 35;

/** One long hall for each site, on a level floor, with a wall of metal between neighbours. */
export function drawFlat({ width, height }: TerrainSize, random: Random): Sector {
  const sketch = createSketch(width, height, Material.Metal);
  const floor = height - FLOOR_THICKNESS;
  const reach =
    Math.max(width - random.between(24, 40), MIN_SITE_SPACING / 2 + 1, (2 * width) / 3) | 0;
  carveRoom(
    sketch,
    widen(span(0, 1), reach - 1),
    floor,
    HALL_HEIGHT,
    random.between(16, 32),
    'round',
  );
  fillAcross(sketch, floor, height, Material.Adamantite);
  return { sketch, floor };
}
