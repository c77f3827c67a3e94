import { Item } from '@bw/r42-vm';
import { book, NEXT_CYCLE, takeDue } from '../world/agenda.ts';
import { catchUpTool } from '../world/coasting.ts';
import type { Draft } from '../world/draft.ts';
import { ACTIVE, carriesTool, control, isRunning, type Robot, TOOL } from '../world/robot.ts';
import { runBuilder } from './builder.ts';
import { idle, restartWork } from './counter.ts';
import { runJackhammer } from './jackhammer.ts';
import { runLauncher } from './launcher.ts';
import { runStunRay } from './stun-ray.ts';

/** The tool that is on the arm now. */
export function mountedTool(robot: Robot): Item {
  return robot.mountLeft === 0 ? robot.tool : Item.None;
}

export function changeTool(draft: Draft, robot: Robot, tool: Item): void {
  robot.tool = tool;
  robot.mountLeft = tool === Item.None ? 0 : draft.rules.timings.toolChange;
  restartWork(robot);
  draft.roster.stale = true;
}

/** Gives the delay to its next turn. */
function runArm(draft: Draft, robot: Robot): number {
  const wanted = control(draft, robot, TOOL);
  const tool = carriesTool(robot, wanted) ? (wanted as Item) : Item.None;
  if (tool !== robot.tool) changeTool(draft, robot, tool);

  if (robot.mountLeft > 0) robot.mountLeft--;
  else if (tool === Item.None || control(draft, robot, ACTIVE) === 0) return idle(robot);
  else if (tool === Item.Hammer) return runJackhammer(draft, robot);
  else if (tool === Item.Build) return runBuilder(draft, robot);
  else if (tool === Item.Stun) runStunRay(draft, robot);
  else runLauncher(draft, robot);
  return NEXT_CYCLE;
}

/** Phase 3. */
export function runTools(draft: Draft): void {
  const { cycle, toolAgenda } = draft;
  const { robots } = draft.wiring;
  for (let tag = -1; ; ) {
    tag = takeDue(toolAgenda, cycle, tag + 1, robots.length);
    if (tag < 0) return;
    const robot = robots[tag];
    catchUpTool(robot, cycle - 1);
    robot.workedTo = cycle;
    robot.workRate = 0;
    if (isRunning(robot) && !robot.wrecked) book(toolAgenda, tag, cycle, runArm(draft, robot));
  }
}
