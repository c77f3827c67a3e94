import { Material, type Point } from '@bw/terrain';
import { cellAt, cellIndex, discOffsets, isSolid } from '@bw/terrain/internal';
import { BLAST_RADIUS_SQUARED, MISSILE_RANGE, MISSILE_STEP_CYCLES } from '../rules.ts';
import { noteChange } from '../world/changes.ts';
import type { Draft } from '../world/draft.ts';
import { announce, hurtRobot } from '../world/harm.ts';
import { mine } from '../world/mining.ts';
import { DIRECTIONS, rayCell, rayX, rayY } from '../world/rays.ts';
import { robotKey } from '../world/robot.ts';
import { keyOf, MISSILE_MARK, materialOf } from '../world/scene.ts';
import type { MissileState, Mutable } from '../world/state.ts';

const BLAST = discOffsets(BLAST_RADIUS_SQUARED);

export function missilePixel(draft: Draft, missile: MissileState): Point {
  const direction = DIRECTIONS[missile.angle];
  return {
    x: rayX(draft, missile, direction, missile.step),
    y: rayY(missile, direction, missile.step),
  };
}

/** The oldest missile on a pixel that bears the mark. */
export function missileAt(draft: Draft, x: number, y: number): MissileState {
  return draft.missiles.find((missile) => {
    const pixel = missilePixel(draft, missile);
    return pixel.x === x && pixel.y === y;
  }) as MissileState;
}

/** All at once, because several missiles can share a pixel. */
export function markMissiles(draft: Draft, present: boolean): void {
  const { ground } = draft;
  for (const missile of draft.missiles) {
    const { x, y } = missilePixel(draft, missile);
    noteChange(draft, x, y, 0);
    const index = cellIndex(ground, x, y);
    ground.cells[index] = present
      ? ground.cells[index] | MISSILE_MARK
      : ground.cells[index] & ~MISSILE_MARK;
  }
}

function explode(draft: Draft, missile: MissileState): void {
  const { x, y } = missilePixel(draft, missile);
  const owner = draft.computers[missile.race];
  announce(draft, 'blast', { ...missile, x, y });
  const pixelsByKey = new Map<number, number>();
  for (const offset of BLAST) {
    const cell = cellAt(draft.ground, x + offset.x, y + offset.y);
    if (materialOf(cell) === Material.Metal) mine(draft, x + offset.x, y + offset.y, owner);
    if (keyOf(cell) !== 0) pixelsByKey.set(keyOf(cell), (pixelsByKey.get(keyOf(cell)) ?? 0) + 1);
  }
  for (const robot of draft.robots) {
    const pixels = pixelsByKey.get(robot.key);
    if (pixels !== undefined) hurtRobot(draft, robot, pixels, 'blast', owner);
  }
}

/** Says whether the missile is still in flight. */
function fly(draft: Draft, missile: Mutable<MissileState>): boolean {
  if (++missile.age === MISSILE_STEP_CYCLES) {
    missile.age = 0;
    missile.step++;
  }
  const cell = rayCell(draft, missile, DIRECTIONS[missile.angle], missile.step);
  const hitsRobot = keyOf(cell) !== 0 && keyOf(cell) !== robotKey(missile.race, missile.id);
  const hitsMap = isSolid(materialOf(cell)) || materialOf(cell) === Material.Acid;
  if (!hitsRobot && !hitsMap && missile.step < MISSILE_RANGE) return true;
  explode(draft, missile);
  return false;
}

/** Phase 5. */
export function runMissiles(draft: Draft): void {
  const { missiles } = draft;
  if (missiles.length === 0) return;
  markMissiles(draft, false);
  let flying = 0;
  for (const missile of missiles) {
    if (fly(draft, missile)) missiles[flying++] = missile;
  }
  if (flying < missiles.length) missiles.length = flying;
  markMissiles(draft, true);
}
