import { Item } from '@bw/r42-vm';
import type { Draft } from '../world/draft.ts';
import { ACTIVE, carriesTool, control, isRunning, type Robot, TOOL } from '../world/robot.ts';
import { rosterOf } from '../world/roster.ts';
import { runBuilder } from './builder.ts';
import { restartWork } from './counter.ts';
import { runJackhammer } from './jackhammer.ts';
import { runLauncher } from './launcher.ts';
import { runStunRay } from './stun-ray.ts';

/** The tool that is on the arm now. */
export function mountedTool(robot: Robot): Item {
  return robot.mountLeft === 0 ? robot.tool : Item.None;
}

export function changeTool(draft: Draft, robot: Robot, tool: Item): void {
  robot.tool = tool;
  robot.mountLeft = tool === Item.None ? 0 : draft.timings.toolChange;
  restartWork(robot);
  draft.roster.stale = true;
}

function runArm(draft: Draft, robot: Robot): void {
  const wanted = control(draft, robot, TOOL);
  const tool = carriesTool(robot, wanted) ? (wanted as Item) : Item.None;
  if (tool !== robot.tool) changeTool(draft, robot, tool);

  if (robot.mountLeft > 0) robot.mountLeft--;
  else if (control(draft, robot, ACTIVE) === 0) restartWork(robot);
  else if (tool === Item.Hammer) runJackhammer(draft, robot);
  else if (tool === Item.Stun) runStunRay(draft, robot);
  else if (tool === Item.Build) runBuilder(draft, robot);
  else if (tool === Item.Launch) runLauncher(draft, robot);
}

/** Phase 3. */
export function runTools(draft: Draft): void {
  const { awake } = rosterOf(draft);
  for (let i = 0; i < awake.length; i++) {
    if (isRunning(awake[i])) runArm(draft, awake[i]);
  }
}
