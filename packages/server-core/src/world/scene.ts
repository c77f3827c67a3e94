// A cell of the draft's ground holds, from its low bits up: the material, a mark for a missile, and
// the key of the robot on it. One read thus tells a ray or a step all that it needs.

import { Material } from '@bw/terrain';
import {
  cellAt,
  isSolid,
  MATERIAL_BITS,
  MATERIAL_MASK,
  rectContains,
  setMaterial,
  wrapX,
} from '@bw/terrain/internal';
import { noteChange } from './changes.ts';
import { NOW } from './coasting.ts';
import type { Draft, DraftComputer } from './draft.ts';
import type { Robot } from './robot.ts';
import { wake } from './roster.ts';

const MATERIAL = MATERIAL_MASK;
export const MISSILE_MARK: number = 1 << MATERIAL_BITS;
export const KEY_SHIFT: number = MATERIAL_BITS + 1;

export function materialOf(cell: number): number {
  return cell & MATERIAL;
}

export function keyOf(cell: number): number {
  return cell >> KEY_SHIFT;
}

/** The cells that a robot can enter, a bit for each: nothing solid, no robot, maybe a missile. */
export const OPEN_CELLS: number = Object.values(Material)
  .filter((material) => !isSolid(material))
  .reduce<number>((set, material) => set | (1 << material) | (1 << (material | MISSILE_MARK)), 0);

export function occupantOf(draft: Draft, cell: number): Robot | undefined {
  return keyOf(cell) === 0 ? undefined : draft.robotsByKey.get(keyOf(cell));
}

/** The owner of a pixel of a computer or of a zone. */
export function siteAt(draft: Draft, x: number, y: number): DraftComputer {
  const { width } = draft.ground;
  const isThere = ({ casing, zone }: DraftComputer): boolean =>
    rectContains(casing, x, y, width) || rectContains(zone, x, y, width);
  return draft.computers.find(isThere) as DraftComputer;
}

/** Tells the robot on this cell, if any, that the pixel under it changed. */
export function unsettle(draft: Draft, cell: number): void {
  const robot = occupantOf(draft, cell);
  if (robot === undefined) return;
  robot.falling = undefined;
  robot.motorDue = NOW;
  wake(draft, robot);
}

/** Makes a pixel of the map metal or empty: the only changes that play makes. */
export function changeGround(draft: Draft, x: number, y: number, material: Material): void {
  setMaterial(draft.ground, wrapX(x, draft.ground.width), y, material);
  noteChange(draft, x, y, 0);
  unsettle(draft, cellAt(draft.ground, x, y - 1));
}
