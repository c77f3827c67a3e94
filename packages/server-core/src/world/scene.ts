// A cell of the draft's ground holds, from its low bits up: the material, a mark for a missile, and
// the key of the robot on it. One read thus tells a ray or a step all that it needs.

import { Material } from '@bw/terrain';
import {
  isSolid,
  MATERIAL_BITS,
  MATERIAL_MASK,
  makeStencil,
  offsetsAt,
  peekIndex,
  rectContains,
  setMaterial,
  spotOf,
  wrapX,
} from '@bw/terrain/internal';
import { noteChange } from './changes.ts';
import { summonMotor, summonTool } from './coasting.ts';
import type { Draft, DraftComputer } from './draft.ts';
import type { Robot } from './robot.ts';

export const MISSILE_MARK: number = 1 << MATERIAL_BITS;
export const KEY_SHIFT: number = MATERIAL_BITS + 1;

export function materialOf(cell: number): number {
  return cell & MATERIAL_MASK;
}

export function keyOf(cell: number): number {
  return cell >> KEY_SHIFT;
}

/** The cells that a robot can enter, a bit for each: nothing solid, no robot, maybe a missile. */
const OPEN_CELLS: number = Object.values(Material)
  .filter((material) => !isSolid(material))
  .reduce<number>((set, material) => set | (1 << material) | (1 << (material | MISSILE_MARK)), 0);

export function isOpen(cell: number): boolean {
  return keyOf(cell) === 0 && ((OPEN_CELLS >> cell) & 1) === 1;
}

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

/** The pixels round one, where a robot would have to be to touch it. The first is right above. */
const NEIGHBOURS = makeStencil([
  { x: 0, y: -1 },
  ...[-1, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))),
  { x: 0, y: 1 },
]);

/** Makes a pixel of the map metal or empty: the only changes that play makes. */
export function changeGround(draft: Draft, x: number, y: number, material: Material): void {
  const { ground } = draft;
  const column = wrapX(x, ground.width);
  const index = setMaterial(ground, column, y, material);
  noteChange(draft, column, y, 0);
  const offsets = offsetsAt(NEIGHBOURS, column, ground.width);
  const centre = spotOf(column, y);
  const { starts, cells } = ground;
  let told = 0;
  for (let i = 0; i < offsets.length; i++) {
    const key = keyOf(cells[peekIndex(starts, (centre + offsets[i]) | 0)]);
    if (key === 0 || key === told) continue;
    told = key;
    const robot = draft.robotsByKey.get(key) as Robot;
    if (material === Material.Metal || robot.workRate > 0) summonTool(draft, robot);
    if (i === 0) robot.falling = undefined;
    if (i === 0 || index === robot.levelObstacle || index === robot.climbObstacle)
      summonMotor(draft, robot);
  }
}
