import { Material } from '@bw/terrain';
import { ENERGY_PER_PIXEL, MAX_ENERGY } from '../rules.ts';
import type { Draft, DraftComputer } from './draft.ts';
import { changeGround } from './scene.ts';

/** Turns a pixel of metal into energy for a computer. */
export function mine(draft: Draft, x: number, y: number, { state }: DraftComputer): void {
  changeGround(draft, x, y, Material.Empty);
  state.energy = Math.min(MAX_ENERGY, state.energy + ENERGY_PER_PIXEL);
}
