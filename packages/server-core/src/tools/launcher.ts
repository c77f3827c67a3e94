import { Io } from '@bw/r42-vm';
import { cargoOf, setCargo } from '../world/cargo.ts';
import { setControl } from '../world/controls.ts';
import type { Draft, Robot, Tool } from '../world/draft.ts';
import { addMissile } from '../world/missiles.ts';
import { directionOf } from '../world/rays.ts';
import { hasCome } from '../world/time.ts';

function launch(draft: Draft, robot: Robot): void {
  if (robot.missiles === 0 || !hasCome(draft, robot.launchReadyAt)) return;
  const { race, id, x, y } = robot;
  const { angle, tip } = directionOf(draft, robot, Io.ARM);
  addMissile(draft, { race, id, x, y, angle, step: tip, age: 0 });
  setCargo(draft, robot, { ...cargoOf(robot), missiles: robot.missiles - 1 });
  robot.launchReadyAt = draft.cycle + draft.rules.timings.reload;
  setControl(draft, robot, Io.ACTIVE, 0);
}

/** Fires from the tip when it is loaded, and then switches itself off. */
export const launcher: Tool = { work: launch, needsContact: false, beam: undefined };
