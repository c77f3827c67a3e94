import { Material } from '@bw/terrain';
import { discOffsets, isSolid } from '@bw/terrain/internal';
import { BLAST_RADIUS_SQUARED, MISSILE_RANGE, MISSILE_STEP_CYCLES } from '../rules.ts';
import type { Draft, Missile, Pixel, Robot } from '../world/draft.ts';
import { announce, hurtRobot } from '../world/harm.ts';
import { missilePixel, moveMissile, removeMissile } from '../world/missiles.ts';
import { materialOn, mine, pixelAt, robotOn } from '../world/scene.ts';
import { countUp } from '../world/time.ts';

const BLAST = discOffsets(BLAST_RADIUS_SQUARED);

function explode(draft: Draft, missile: Missile, { x, y }: Pixel): void {
  const { race, id, angle } = missile;
  const launch = { id, x: missile.x, y: missile.y, angle };
  removeMissile(draft, missile);
  announce(draft, { type: 'blast', race, id, x, y, launch });
  const pixelsHit = new Map<Robot, number>();
  for (const offset of BLAST) {
    const pixel = pixelAt(draft, x + offset.x, y + offset.y);
    const robot = robotOn(draft, pixel);
    if (robot) pixelsHit.set(robot, (pixelsHit.get(robot) ?? 0) + 1);
    if (materialOn(draft, pixel) === Material.Metal) mine(draft, pixel, draft.computers[race]);
  }
  for (const robot of draft.robots) {
    const pixels = pixelsHit.get(robot);
    if (pixels) hurtRobot(draft, robot, pixels, 'blast', { by: race, byId: id, launch });
  }
}

function setsOff(draft: Draft, missile: Missile, pixel: Pixel): boolean {
  const material = materialOn(draft, pixel);
  if (isSolid(material) || material === Material.Acid) return true;
  const robot = robotOn(draft, pixel);
  return robot !== undefined && (robot.race !== missile.race || robot.id !== missile.id);
}

/** Phase 5. */
export function flyMissile(draft: Draft, missile: Missile): void {
  if (countUp(draft, missile.age, 1, MISSILE_STEP_CYCLES)) moveMissile(draft, missile);
  const pixel = missilePixel(draft, missile);
  if (missile.step >= MISSILE_RANGE || setsOff(draft, missile, pixel))
    explode(draft, missile, pixel);
}
