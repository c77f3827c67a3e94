import { Item, Matter } from '@bw/r42-vm';
import { Material } from '@bw/terrain';
import { offsetX } from '@bw/terrain/internal';
import { missileAt } from './phases/missiles.ts';
import { BUILD_RANGE } from './rules.ts';
import { beamCovers, isBeaming } from './tools/beams.ts';
import { buildingSpot } from './tools/builder.ts';
import type { Draft } from './world/draft.ts';
import { tipCell } from './world/rays.ts';
import type { Robot } from './world/robot.ts';
import { rosterOf } from './world/roster.ts';
import { MISSILE_MARK, occupantOf, siteAt } from './world/scene.ts';

export const NOBODY = 0xffff;

/** What is at the tip of an arm, with whose it is. */
export interface Touch {
  readonly matter: number;
  readonly race: number;
  readonly id: number;
}

const ANONYMOUS: readonly Touch[] = Object.values(Matter).map((matter) => ({
  matter,
  race: NOBODY,
  id: NOBODY,
}));

function owned(matter: Matter, { race, id }: Omit<Touch, 'matter'>): Touch {
  return { matter, race, id };
}

function touchEmptiness(draft: Draft, robot: Robot, x: number, y: number): Touch {
  let stunner: Robot | undefined;
  let builder: Robot | undefined;
  for (const other of rosterOf(draft).beaming) {
    // No beam is longer than the builder's.
    const near =
      Math.abs(other.y - y) <= BUILD_RANGE &&
      Math.abs(offsetX(other.x, x, draft.ground.width)) <= BUILD_RANGE;
    if (!near || !isBeaming(draft, other)) continue;
    const spot = other.tool === Item.Build ? buildingSpot(draft, other) : undefined;
    if (spot?.x === x && spot.y === y) return ANONYMOUS[Matter.Building];
    if (other === robot || !beamCovers(draft, other, x, y)) continue;
    if (other.tool === Item.Stun) stunner ??= other;
    else builder ??= other;
  }
  if (stunner) return owned(Matter.StunBeam, stunner);
  return builder ? owned(Matter.BuildBeam, builder) : ANONYMOUS[Matter.Empty];
}

/** In order: a robot, a missile, the map, a pixel being built, a stun beam, a build beam. */
export function touch(draft: Draft, robot: Robot): Touch {
  const cell = tipCell(draft, robot);
  const { tipX: x, tipY: y } = robot;
  const other = occupantOf(draft, cell);
  if (other) return owned(Matter.Robot, other);
  if (cell & MISSILE_MARK) return owned(Matter.Missile, missileAt(draft, x, y));
  if (cell === Material.Computer || cell === Material.Zone)
    return owned(cell, { race: siteAt(draft, x, y).race, id: NOBODY });
  return cell === Material.Empty ? touchEmptiness(draft, robot, x, y) : ANONYMOUS[cell];
}

/** `touch(…).matter`, which programs ask for in their tightest loops. */
export function touchedMatter(draft: Draft, robot: Robot): number {
  const cell = tipCell(draft, robot);
  const isBare =
    cell === Material.Empty
      ? draft.roster.beaming.length === 0 && !draft.roster.stale
      : cell < MISSILE_MARK;
  return isBare ? cell : touch(draft, robot).matter;
}
