import { type Cpu, Io, Memory, writeMemory } from '@bw/r42-vm';
import { cpuFromStore, sealProcessor } from '@bw/r42-vm/internal';
import { checkInteger } from '@private/checks';
import { ROBOT_IDS } from './rules.ts';
import { readSensor } from './sensors.ts';
import type { Draft } from './world/draft.ts';
import { openWorld } from './world/open.ts';
import { type Robot, robotKey } from './world/robot.ts';
import { countSleep } from './world/roster.ts';
import { checkRace, type World } from './world/world.ts';

export function snapshotCpu(draft: Draft, robot: Robot): Cpu {
  countSleep(draft, robot);
  const sensors = new Uint16Array(Memory.PageWords).map((_, i) =>
    readSensor(draft, robot, Io.RACE + i),
  );
  return writeMemory(cpuFromStore(sealProcessor(draft.machine, robot.processor)), Io.RACE, sensors);
}

/**
 * A copy of a robot's processor for `@bw/r42-vm`, with the sensors as they read now, or `undefined`
 * when there is no such live robot.
 *
 * @example
 * ```ts
 * const cpu = robotCpu(world, 0, 0);
 * if (cpu) console.log(readMemory(cpu, Io.DISTANCE, 1));
 * ```
 */
export function robotCpu(world: World, race: number, id: number): Cpu | undefined {
  const key = robotKey(checkRace(world, race), checkInteger('id', id, 0, ROBOT_IDS - 1));
  const draft = openWorld(world);
  const robot = draft.robotsByKey.get(key);
  return robot && snapshotCpu(draft, robot);
}
