import { Io, Matter } from '@bw/r42-vm';
import { Material } from '@bw/terrain';
import { BUILD_RANGE, ENERGY_PER_PIXEL } from '../rules.ts';
import type { Beam, Draft, Pixel, Robot, Tool } from '../world/draft.ts';
import { armPixel, directionOf, traceBeam } from '../world/rays.ts';
import { changePixel, materialOn, robotOn } from '../world/scene.ts';
import { workOn } from './work.ts';

const FOUNDATIONS: readonly Material[] = [Material.Metal, Material.Adamantite, Material.Zone];

const BEAM: Beam = {
  matter: Matter.BuildBeam,
  range: BUILD_RANGE,
  stopsAt: (draft, pixel) =>
    robotOn(draft, pixel) !== undefined || materialOn(draft, pixel) !== Material.Empty,
  isPowered: (robot) => robot.owner.energy >= ENERGY_PER_PIXEL,
  buildsOn: buildingSpot,
};

function buildingSpot(draft: Draft, robot: Robot): Pixel | undefined {
  const step = traceBeam(draft, robot, BEAM);
  // At the tip, the step before is the robot itself.
  if (step <= directionOf(draft, robot, Io.ARM).tip) return undefined;
  const met = armPixel(draft, robot, step);
  const isFoundation = !robotOn(draft, met) && FOUNDATIONS.includes(materialOn(draft, met));
  return isFoundation ? armPixel(draft, robot, step - 1) : undefined;
}

function build(draft: Draft, robot: Robot): void {
  if (!workOn(draft, robot, 0, draft.rules.timings.build) || !BEAM.isPowered(robot)) return;
  robot.owner.energy -= ENERGY_PER_PIXEL;
  const spot = buildingSpot(draft, robot);
  if (spot) changePixel(draft, spot, Material.Metal);
}

/** Lays a pixel of metal against what its beam meets. It is paid for even when it fails. */
export const builder: Tool = { work: build, needsContact: false, beam: BEAM };
