import { Io, Item } from '@bw/r42-vm';
import { loseWork } from '../tools/work.ts';
import { changeTool, hasTool } from '../world/cargo.ts';
import { control } from '../world/controls.ts';
import type { Draft, Robot } from '../world/draft.ts';
import { isRunning } from '../world/robot.ts';
import { countDown } from '../world/time.ts';

/** Phase 3: the arm takes the tool that is wanted, or works with the one that it has. */
export function runArm(draft: Draft, robot: Robot): void {
  if (!isRunning(robot)) return;
  const wanted = control(draft, robot, Io.TOOL);
  const tool = hasTool(robot, wanted) ? (wanted as Item) : Item.None;
  if (tool !== robot.tool) changeTool(draft, robot, tool);

  if (robot.mountLeft.value > 0) countDown(draft, robot.mountLeft);
  else if (tool === Item.None || control(draft, robot, Io.ACTIVE) === 0) loseWork(robot);
  else draft.rules.tools[tool].work(draft, robot);
}
