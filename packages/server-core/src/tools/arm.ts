import { Item } from '@bw/r42-vm';
import { catchUpTool, NEVER, NOW } from '../world/coasting.ts';
import type { Draft } from '../world/draft.ts';
import { tipCell } from '../world/rays.ts';
import { ACTIVE, carriesTool, control, isRunning, type Robot, TOOL } from '../world/robot.ts';
import { rosterOf } from '../world/roster.ts';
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
  robot.mountLeft = tool === Item.None ? 0 : draft.timings.toolChange;
  restartWork(robot);
  draft.roster.stale = true;
}

function runArm(draft: Draft, robot: Robot): void {
  const wanted = control(draft, robot, TOOL);
  const tool = carriesTool(robot, wanted) ? (wanted as Item) : Item.None;
  if (tool !== robot.tool) changeTool(draft, robot, tool);

  if (robot.mountLeft > 0) robot.mountLeft--;
  else if (tool === Item.None || control(draft, robot, ACTIVE) === 0) idle(robot);
  else if (tool === Item.Hammer) runJackhammer(draft, robot);
  else if (tool === Item.Stun) runStunRay(draft, robot);
  else if (tool === Item.Build) runBuilder(draft, robot);
  else runLauncher(draft, robot);
}

function takeTurn(draft: Draft, robot: Robot): void {
  catchUpTool(robot, draft.cycle - 1);
  robot.workedTo = draft.cycle;
  robot.workRate = 0;
  robot.watchedCell = tipCell(draft, robot);
  robot.watchedIndex = robot.tipIndex;
  robot.toolDue = isRunning(robot) ? NOW : NEVER;
  if (isRunning(robot)) runArm(draft, robot);
}

/** Phase 3. */
export function runTools(draft: Draft): void {
  const { cycle, ground } = draft;
  const { awake } = rosterOf(draft);
  for (let i = 0; i < awake.length; i++) {
    const robot = awake[i];
    if (robot.toolDue <= cycle || ground.cells[robot.watchedIndex] !== robot.watchedCell)
      takeTurn(draft, robot);
  }
}
