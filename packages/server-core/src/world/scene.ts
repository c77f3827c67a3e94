// What is on a pixel, and changing it.
import { Material } from '@bw/terrain';
import { cellIndex, MATERIAL_MASK, rectContains, setMaterial, wrapX } from '@bw/terrain/internal';
import { ENERGY_PER_PIXEL, MAX_ENERGY } from '../rules.ts';
import { cached } from '../shortcuts/caches.ts';
import { MISSILE_MARK, occupantOf } from '../shortcuts/cells.ts';
import { noticePixel } from '../shortcuts/notices.ts';
import type { Draft, DraftComputer, Pixel, Robot } from './draft.ts';

export function pixelAt({ ground }: Draft, x: number, y: number): Pixel {
  const column = wrapX(x, ground.width);
  return { x: column, y, index: cellIndex(ground, column, y) };
}

/** What the map has there, under any robot or missile. */
export function materialOn(draft: Draft, pixel: Pixel): Material {
  return (draft.ground.cells[pixel.index] & MATERIAL_MASK) as Material;
}

export function robotOn(draft: Draft, pixel: Pixel): Robot | undefined {
  return occupantOf(cached(draft), draft.ground.cells[pixel.index]);
}

export function hasMissile(draft: Draft, pixel: Pixel): boolean {
  return (draft.ground.cells[pixel.index] & MISSILE_MARK) !== 0;
}

/** The owner of a pixel of a computer or of a zone. */
export function siteOwner(draft: Draft, { x, y }: Pixel): DraftComputer {
  const { width } = draft.ground;
  const isThere = ({ casing, zone }: DraftComputer): boolean =>
    rectContains(casing, x, y, width) || rectContains(zone, x, y, width);
  return draft.computers.find(isThere) as DraftComputer;
}

/** Makes a pixel of the map metal or empty: the only changes that play makes. */
export function changePixel(draft: Draft, pixel: Pixel, material: Material): void {
  setMaterial(draft.ground, pixel.x, pixel.y, material);
  noticePixel(cached(draft), pixel, material);
}

/** Turns a pixel of metal into energy for a computer. */
export function mine(draft: Draft, pixel: Pixel, computer: DraftComputer): void {
  changePixel(draft, pixel, Material.Empty);
  computer.energy = Math.min(MAX_ENERGY, computer.energy + ENERGY_PER_PIXEL);
}
