import { Matter } from '@bw/r42-vm';
import { Material } from '@bw/terrain';
import { STUN_RANGE } from '../rules.ts';
import type { Beam, Draft, Robot, Tool } from '../world/draft.ts';
import { drainComputer, stun } from '../world/harm.ts';
import { armPixel, traceBeam } from '../world/rays.ts';
import { materialOn, robotOn, siteOwner } from '../world/scene.ts';
import { loseWork, workOn } from './work.ts';

const CROSSED: readonly Material[] = [Material.Empty, Material.Zone];

const BEAM: Beam = {
  matter: Matter.StunBeam,
  range: STUN_RANGE,
  stopsAt: (draft, pixel) =>
    robotOn(draft, pixel) !== undefined || !CROSSED.includes(materialOn(draft, pixel)),
  isPowered: () => true,
};

function shine(draft: Draft, robot: Robot): void {
  const step = traceBeam(draft, robot, BEAM);
  const met = step === 0 ? undefined : armPixel(draft, robot, step);
  const victim = met && robotOn(draft, met);
  if (victim) stun(draft, victim, robot);

  const computer = met && materialOn(draft, met) === Material.Computer && siteOwner(draft, met);
  if (!computer || computer === robot.owner) loseWork(robot);
  else if (workOn(draft, robot, 1 + computer.race, draft.rules.timings.drain))
    drainComputer(draft, computer, robot);
}

/** Paralyses the robot that it meets for the next cycle, or drains an enemy computer. */
export const stunRay: Tool = { work: shine, needsContact: false, beam: BEAM };
