import { type Cpu, Io, Memory, writeMemory } from '@bw/r42-vm';
import { cpuFromStore, sealProcessor } from '@bw/r42-vm/internal';
import { checkInteger } from '@private/checks';
import { ROBOT_IDS } from './rules.ts';
import { readSensor } from './sensors/sensors.ts';
import type { Draft, Robot } from './world/draft.ts';
import { openWorld } from './world/open.ts';
import { findRobot } from './world/robot.ts';
import { checkRace, type World } from './world/world.ts';

export function snapshotCpu(draft: Draft, robot: Robot): Cpu {
  const sensors = new Uint16Array(Memory.PageWords).map((_, i) =>
    readSensor(draft, robot, Io.RACE + i),
  );
  return writeMemory(cpuFromStore(sealProcessor(draft.machine, robot.processor)), Io.RACE, sensors);
}

/**
 * A copy of a robot's processor for `@bw/r42-vm`, with the sensors as they read now, or `undefined`
 * when there is no such live robot.
 *
 * @group Looking at a world
 * @throws A `RangeError` or `TypeError` that names a bad argument.
 * @example
 * ```ts
 * import { readMemory } from '@bw/r42-vm';
 * import { createWorld, Io, placeRobot, robotCpu } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const cpu = robotCpu(placeRobot(start, { race: 0 }), 0, 0);
 * if (cpu) console.log(readMemory(cpu, Io.HEALTH, 1)[0]); // 97
 * ```
 */
export function robotCpu(world: World, race: number, id: number): Cpu | undefined {
  checkRace(world, race);
  const draft = openWorld(world);
  const robot = findRobot(draft, race, checkInteger('id', id, 0, ROBOT_IDS - 1));
  return robot && snapshotCpu(draft, robot);
}
