// A cell of the draft's ground holds, from its low bits up: the material, a mark for a missile, and
// one more than the tag of the robot on it. One read thus tells a ray or a step all that it needs.
import { Io } from '@bw/r42-vm';
import { bankWord } from '@bw/r42-vm/internal';
import { Material } from '@bw/terrain';
import {
  isSolid,
  MATERIAL_BITS,
  MATERIAL_MASK,
  makeStencil,
  offsetsAt,
  peekIndex,
  type Stencil,
  spotIndex,
  spotOf,
  type TerrainDraft,
  wrapX,
} from '@bw/terrain/internal';
import { directionAt } from '../world/directions.ts';
import type { Pixel } from '../world/draft.ts';
import { DOWN, type Move } from '../world/shapes.ts';
import type { CachedDraft, CachedRobot } from './caches.ts';

export const MISSILE_MARK: number = 1 << MATERIAL_BITS;
const ROBOT_SHIFT: number = MATERIAL_BITS + 1;

/** The cells that a robot can enter, a bit for each: nothing solid, no robot, maybe a missile. */
const OPEN_CELLS: number = Object.values(Material)
  .filter((material) => !isSolid(material))
  .reduce<number>((set, material) => set | (1 << material) | (1 << (material | MISSILE_MARK)), 0);

function isOpen(cell: number): boolean {
  return cell >> ROBOT_SHIFT === 0 && ((OPEN_CELLS >> cell) & 1) === 1;
}

export function occupantOf(draft: CachedDraft, cell: number): CachedRobot | undefined {
  const mark = cell >> ROBOT_SHIFT;
  return mark === 0 ? undefined : draft.robotsByTag[mark - 1];
}

/** The index of the first cell round (x, y) that a robot cannot enter, or 0. */
export function findObstacle(ground: TerrainDraft, x: number, y: number, pixels: Stencil): number {
  const offsets = offsetsAt(pixels, x, ground.width);
  const centre = spotOf(x, y);
  for (let i = 0; ; ) {
    const { starts, cells } = ground;
    while (isOpen(cells[peekIndex(starts, (centre + offsets[i]) | 0)])) {
      if (++i === offsets.length) return 0;
    }
    // It may only be that its tile was still packed.
    const index = spotIndex(ground, centre + offsets[i]);
    if (!isOpen(ground.cells[index])) return index;
  }
}

/** One of 32 bits, which differs for cells that are close. */
export function obstacleBit(index: number): number {
  return 1 << (index + 3 * (index >> 4));
}

/** Whether a move is blocked. The robot's motor is woken when the blocking cell is cleared. */
export function isBlocked(draft: CachedDraft, robot: CachedRobot, move: Move): boolean {
  const obstacle = findObstacle(draft.ground, robot.x, robot.y, move.entered);
  if (obstacle !== 0) robot.obstacles |= obstacleBit(obstacle);
  return obstacle !== 0;
}

/** The cell that held a robot up nearly always still does. */
export function isSupported(draft: CachedDraft, robot: CachedRobot): boolean {
  if (robot.support === 0 || isOpen(draft.ground.cells[robot.support]))
    robot.support = findObstacle(draft.ground, robot.x, robot.y, DOWN.entered);
  return robot.support !== 0;
}

/**
 * Puts a robot's mark on some pixels round it, or takes it off, and says how many of them are acid.
 * Their tiles must be unpacked, as `findObstacle` leaves them.
 */
export function toggleMark(ground: TerrainDraft, robot: CachedRobot, pixels: Stencil): number {
  const { starts, cells, width } = ground;
  const offsets = offsetsAt(pixels, robot.x, width);
  const centre = spotOf(robot.x, robot.y);
  const mark = (robot.tag + 1) << ROBOT_SHIFT;
  let acid = 0;
  for (let i = 0; i < offsets.length; i++) {
    const index = peekIndex(starts, (centre + offsets[i]) | 0);
    const cell = cells[index];
    cells[index] = cell ^ mark;
    acid = (acid + ((cell & MATERIAL_MASK) === Material.Acid ? 1 : 0)) | 0;
  }
  return acid;
}

function findTip({ machine, ground }: CachedDraft, { processor, x, y, tip }: CachedRobot): void {
  const arm = directionAt(bankWord(machine, processor, Io.ARM));
  tip.x = wrapX(x + arm.tipX, ground.width);
  tip.y = y + arm.tipY;
  tip.index = spotIndex(ground, spotOf(tip.x, tip.y));
}

export function rememberedTip(draft: CachedDraft, robot: CachedRobot): Pixel {
  if (robot.tip.index === 0) findTip(draft, robot);
  return robot.tip;
}

/** Several missiles can share a cell, so they are counted. */
export function markMissile(draft: CachedDraft, index: number, change: 1 | -1): void {
  const { missileCounts, ground } = draft;
  const count = (missileCounts.get(index) ?? 0) + change;
  if (count > 0) {
    missileCounts.set(index, count);
    ground.cells[index] |= MISSILE_MARK;
  } else {
    missileCounts.delete(index);
    ground.cells[index] &= ~MISSILE_MARK;
  }
}

/** Any robot that touches one, before a move or after it, covers one of these pixels round it. */
export const ROUND_A_BODY: Stencil = makeStencil(
  [-1, 1].flatMap((side) => [
    { x: 12 * side, y: 0 },
    { x: 0, y: 12 * side },
    { x: 9 * side, y: 9 },
    { x: 9 * side, y: -9 },
  ]),
);

/** Any robot that touches a pixel covers one of these. */
export const ROUND_A_PIXEL: Stencil = makeStencil(
  [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y),
);
