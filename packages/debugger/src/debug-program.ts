import { link, type R42Object } from '@bw/r42-asm';
import { Item, Memory } from '@bw/r42-vm';
import { createWorld, placeRobot, Rules } from '@bw/server-core';
import type { Terrain } from '@bw/terrain';
import { checkArray, checkInteger, checkObject } from '@private/checks';
import { practiceTerrain } from './practice-terrain.ts';
import { BLANK_HISTORY, type Session } from './session.ts';
import { startSession } from './travel.ts';

/** The options of {@link debugProgram}. */
export interface ProgramOptions {
  /** Where the program is loaded, and starts. Default: 0. */
  readonly address?: number;
  /** Its sticks of RAM. Default: as many as the program needs. */
  readonly sticks?: number;
  /** At most two. Default: the jackhammer and the stun ray. */
  readonly tools?: readonly Item[];
  /** From 0 to 16. Default: a full load with the launcher, and none without. */
  readonly missiles?: number;
  /** The robot starts in the zone of its first site. Default: the practice map. */
  readonly terrain?: Terrain;
  /** The cycle on which the session ends, up to 42,000,000. Default: that of a match. */
  readonly cycles?: number;
}

/**
 * Loads a program into a robot that is alone in a small practice world.
 *
 * Its motor, sensors and tools work as in a match.
 *
 * @group Open a session
 * @throws A `TypeError` or `RangeError` that names the option at fault, or says that the program
 * does not fit: it must end within 65,024 words.
 * @example
 * ```ts
 * import { debugProgram, step } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * console.log(step(session).cpu.pc); // 4
 * ```
 */
export function debugProgram(object: R42Object, options: ProgramOptions = {}): Session {
  const {
    address = 0,
    tools = [Item.Hammer, Item.Stun],
    terrain = practiceTerrain(),
    missiles = checkArray('tools', tools).includes(Item.Launch) ? Rules.MaxMissiles : 0,
    sticks,
    cycles,
  } = checkObject('options', options);
  const program = link(object, address);
  checkInteger(
    "the program's end",
    address + program.length,
    0,
    Memory.MaxSticks * Memory.PageWords,
  );
  const robot = { race: 0, program, address, tools, missiles, sticks };
  const world = placeRobot(createWorld({ terrain, cycles }), robot);
  const subject = { replay: undefined, race: 0, id: 0, lastCycle: world.cycles, objects: [object] };
  return startSession(subject, [
    { world, offset: 0, history: { ...BLANK_HISTORY, loaded: [{ object, address }] } },
  ]);
}
