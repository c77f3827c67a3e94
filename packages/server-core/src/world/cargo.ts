import { Item, Memory } from '@bw/r42-vm';
import { changeSticks } from '@bw/r42-vm/internal';
import { MAX_MISSILES, MAX_TOOLS, MIN_STICKS, TOOLS } from '../rules.ts';
import { changeTool } from '../tools/arm.ts';
import { summonTool } from './coasting.ts';
import type { Draft } from './draft.ts';
import { carriesTool, type Robot } from './robot.ts';
import type { Transfer } from './state.ts';

/** How many of each part a robot carries, by item id. */
export type Cargo = number[];

export function cargoOf(robot: Robot): Cargo {
  const cargo: Cargo = [0];
  for (const tool of TOOLS) cargo[tool] = carriesTool(robot, tool) ? 1 : 0;
  cargo[Item.Missile] = robot.missiles;
  cargo[Item.Ram] = robot.processor.sticks;
  return cargo;
}

/** Whether a transfer keeps within the carrying limits. */
export function fits(cargo: Cargo, { item, change }: Transfer): boolean {
  const count = cargo[item] + change;
  if (item === Item.Missile) return count >= 0 && count <= MAX_MISSILES;
  if (item === Item.Ram) return count >= MIN_STICKS && count <= Memory.MaxSticks;
  return count === 0 || (count === 1 && TOOLS.filter((tool) => cargo[tool] > 0).length < MAX_TOOLS);
}

/** What the robot will carry once its open transfers are done. */
export function plannedCargo(robot: Robot): Cargo {
  const cargo = cargoOf(robot);
  for (const transfer of robot.transfers) {
    if (fits(cargo, transfer)) cargo[transfer.item] += transfer.change;
  }
  return cargo;
}

export function changeCargo(draft: Draft, robot: Robot, { item, change }: Transfer): void {
  if (item === Item.Missile) robot.missiles += change;
  else if (item === Item.Ram) changeSticks(draft.machine, robot.processor, change);
  else robot.tools ^= 1 << item;
  summonTool(draft, robot);
  if (item === robot.tool) changeTool(draft, robot, Item.None);
}
