// What a robot carries, and what is on its arm.
import { Item, Memory } from '@bw/r42-vm';
import { changeSticks } from '@bw/r42-vm/internal';
import { MAX_MISSILES, MAX_TOOLS, MIN_STICKS } from '../rules.ts';
import { beamCarriers } from '../shortcuts/beams.ts';
import { cached } from '../shortcuts/caches.ts';
import { ARMS, TRANSFERS, wake } from '../shortcuts/schedule.ts';
import type { Draft, Robot, Ruleset } from './draft.ts';
import type { Transfer } from './state.ts';
import { setCounter } from './time.ts';

/** The tools that a robot carries are the bits of one word, so their ids are below this. */
const TOOL_BITS = 16;

export interface Cargo {
  /** Bit n is set for the tool with id n. */
  readonly tools: number;
  readonly missiles: number;
  readonly sticks: number;
}

export function kindOfPart(rules: Ruleset, item: number): keyof Cargo | undefined {
  if (item === Item.Missile) return 'missiles';
  if (item === Item.Ram) return 'sticks';
  return item in rules.tools ? 'tools' : undefined;
}

export function hasTool({ tools }: Pick<Cargo, 'tools'>, item: number): boolean {
  return item < TOOL_BITS && ((tools >> item) & 1) === 1;
}

export function listTools(cargo: Pick<Cargo, 'tools'>): Item[] {
  const items: Item[] = [];
  for (let item = 0; cargo.tools >> item !== 0; item++) {
    if (hasTool(cargo, item)) items.push(item as Item);
  }
  return items;
}

export function cargoOf({ tools, missiles, processor }: Robot): Cargo {
  return { tools, missiles, sticks: processor.sticks };
}

/** The cargo after a transfer, or `undefined` if a robot cannot carry that. */
export function cargoAfter(
  rules: Ruleset,
  cargo: Cargo,
  { item, change }: Transfer,
): Cargo | undefined {
  switch (kindOfPart(rules, item)) {
    case 'missiles': {
      const missiles = cargo.missiles + change;
      return missiles >= 0 && missiles <= MAX_MISSILES ? { ...cargo, missiles } : undefined;
    }
    case 'sticks': {
      const sticks = cargo.sticks + change;
      return sticks >= MIN_STICKS && sticks <= Memory.MaxSticks ? { ...cargo, sticks } : undefined;
    }
    case 'tools': {
      const after = { ...cargo, tools: cargo.tools ^ (1 << item) };
      const possible = hasTool(cargo, item) === change < 0 && listTools(after).length <= MAX_TOOLS;
      return possible ? after : undefined;
    }
    case undefined:
      return undefined;
  }
}

export function setCargo(draft: Draft, robot: Robot, { tools, missiles, sticks }: Cargo): void {
  const { processor } = robot;
  wake(cached(draft), ARMS, cached(robot));
  cached(robot).tools = tools;
  cached(robot).missiles = missiles;
  while (processor.sticks !== sticks)
    changeSticks(draft.machine, processor, sticks > processor.sticks ? 1 : -1);
}

export function setTransfers(draft: Draft, robot: Robot, transfers: readonly Transfer[]): void {
  cached(robot).transfers = transfers;
  wake(cached(draft), TRANSFERS, cached(robot));
}

/** Begins to put a tool on the arm, or leaves it bare. Its work so far is lost. */
export function changeTool(draft: Draft, robot: Robot, tool: Item): void {
  cached(robot).tool = tool;
  cached(draft).beamCarriers = undefined;
  setCounter(robot.mountLeft, tool === Item.None ? 0 : draft.rules.timings.toolChange);
  setCounter(robot.work, 0);
}

/** The tool that is on the arm now. */
export function mountedTool(robot: Robot): Item {
  return robot.mountLeft.value === 0 ? robot.tool : Item.None;
}

/** Those whose tool, on the arm or on its way there, has a beam. The eldest first. */
export function robotsWithBeams(draft: Draft): readonly Robot[] {
  return beamCarriers(cached(draft));
}
