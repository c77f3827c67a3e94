import { Io, Matter } from '@bw/r42-vm';
import { Material } from '@bw/terrain';
import { mountedTool, robotsWithBeams } from '../world/cargo.ts';
import { control } from '../world/controls.ts';
import type { Beam, Draft, Pixel, Robot } from '../world/draft.ts';
import { missileOn } from '../world/missiles.ts';
import { armStepOn, tipOf, traceBeam } from '../world/rays.ts';
import { isRunning } from '../world/robot.ts';
import { hasMissile, materialOn, robotOn, siteOwner } from '../world/scene.ts';

export const NOBODY = 0xffff;

/** What is at the tip of an arm, with whose it is. */
export interface Touch {
  readonly matter: Matter;
  readonly race: number;
  readonly id: number;
}

const UNOWNED: readonly Touch[] = Object.values(Matter).map((matter) => ({
  matter,
  race: NOBODY,
  id: NOBODY,
}));

function owned(matter: Matter, { race, id }: Omit<Touch, 'matter'>): Touch {
  return { matter, race, id };
}

/** The beam that comes out of the arm at this moment. */
export function beamOf(draft: Draft, robot: Robot): Beam | undefined {
  const beam = draft.rules.tools[mountedTool(robot)]?.beam;
  const isOn = isRunning(robot) && control(draft, robot, Io.ACTIVE) !== 0 && beam?.isPowered(robot);
  return isOn ? beam : undefined;
}

/** The last step of a beam: the one before what stops it, or else its full range. */
export function beamEnd(draft: Draft, robot: Robot, beam: Beam): number {
  const stop = traceBeam(draft, robot, beam);
  return stop > 0 ? stop - 1 : beam.range;
}

/** Of two kinds of beam, the higher `MAT_` number is felt; of two of a kind, the elder robot's. */
function touchAir(draft: Draft, robot: Robot, tip: Pixel): Touch {
  let felt = UNOWNED[Matter.Empty];
  for (const other of robotsWithBeams(draft)) {
    const beam = beamOf(draft, other);
    const step = beam ? armStepOn(draft, other, beam.range, tip) : 0;
    if (!beam || step === 0) continue;
    const spot = beam.buildsOn?.(draft, other);
    if (spot?.x === tip.x && spot.y === tip.y) return UNOWNED[Matter.Building];
    if (other !== robot && beam.matter > felt.matter && step <= beamEnd(draft, other, beam))
      felt = owned(beam.matter, other);
  }
  return felt;
}

/** In order: a robot, a missile, the map, a pixel being built, a stun beam, a build beam. */
export function touch(draft: Draft, robot: Robot): Touch {
  const tip = tipOf(draft, robot);
  const other = robotOn(draft, tip);
  if (other !== undefined) return owned(Matter.Robot, other);
  if (hasMissile(draft, tip)) return owned(Matter.Missile, missileOn(draft, tip));
  const material = materialOn(draft, tip);
  if (material === Material.Computer || material === Material.Zone)
    return owned(material, { race: siteOwner(draft, tip).race, id: NOBODY });
  return material === Material.Empty ? touchAir(draft, robot, tip) : UNOWNED[material];
}
