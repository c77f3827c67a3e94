// Missiles come, move and go.
import { cached } from '../shortcuts/caches.ts';
import { markMissile } from '../shortcuts/cells.ts';
import { openMissile } from '../shortcuts/draft-objects.ts';
import { MISSILES, wakePhase } from '../shortcuts/schedule.ts';
import { DIRECTIONS } from './directions.ts';
import type { Draft, Missile, Pixel } from './draft.ts';
import { rayPixel } from './rays.ts';
import type { MissileState } from './state.ts';

export function missilePixel(draft: Draft, missile: Missile): Pixel {
  return rayPixel(draft, missile, DIRECTIONS[missile.angle], missile.step);
}

/** The oldest on a pixel that has one. */
export function missileOn(draft: Draft, { index }: Pixel): Missile {
  return draft.missiles.find((missile) => missilePixel(draft, missile).index === index) as Missile;
}

export function addMissile(draft: Draft, state: MissileState): void {
  const missile = openMissile(state);
  cached(draft).missiles.push(missile);
  markMissile(cached(draft), missilePixel(draft, missile).index, 1);
  wakePhase(cached(draft), MISSILES);
}

export function moveMissile(draft: Draft, missile: Missile): void {
  markMissile(cached(draft), missilePixel(draft, missile).index, -1);
  cached(missile).step++;
  markMissile(cached(draft), missilePixel(draft, missile).index, 1);
}

/** A loop over the missiles goes on undisturbed. */
export function removeMissile(draft: Draft, missile: Missile): void {
  markMissile(cached(draft), missilePixel(draft, missile).index, -1);
  cached(draft).missiles = draft.missiles.filter((other) => other !== missile);
}
