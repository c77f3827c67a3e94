import type { Draft } from '../world/draft.ts';
import { directionOf } from '../world/rays.ts';
import { ACTIVE, ARM, type Robot, setControl } from '../world/robot.ts';

/** Fires from the tip when it is loaded, and then switches itself off. */
export function runLauncher(draft: Draft, robot: Robot): void {
  if (robot.missiles === 0 || draft.cycle < robot.launchReadyAt) return;
  robot.missiles--;
  robot.launchReadyAt = draft.cycle + draft.rules.timings.reload;
  setControl(draft, robot, ACTIVE, 0);
  const { race, id, x, y } = robot;
  const { angle, tip } = directionOf(draft, robot, ARM);
  draft.missiles.push({ race, id, x, y, angle, step: tip, age: 0 });
}
