import { link, type R42Object } from '@bw/r42-asm';
import { Io, Item, Memory } from '@bw/r42-vm';
import { writePhysical } from '@bw/r42-vm/internal';
import { createWorld, Rules, type World } from '@bw/server-core';
import { changeCargo, deliverRobot, openWorld, sealWorld } from '@bw/server-core/internal';
import type { Terrain } from '@bw/terrain';
import { checkArray, checkInteger, checkObject, checkOneOf, refuse } from '@private/checks';
import { practiceTerrain } from './practice-terrain.ts';
import { BLANK_NOTES, type Session } from './session.ts';
import { startSession } from './travel.ts';

/** The options of {@link debugProgram}. */
export interface ProgramOptions {
  /** Where the program is loaded, and starts. Default 0. */
  readonly address?: number;
  /** Default: as many as the program needs. */
  readonly sticks?: number;
  /** At most two. Default: the jackhammer and the stun ray. */
  readonly tools?: readonly Item[];
  /** Default: a full load with the launcher, and none without. */
  readonly missiles?: number;
  /** A map in place of the practice one. The robot starts in the zone of its first site. */
  readonly terrain?: Terrain;
  /** The cycle on which the session ends. Default: that of a match. */
  readonly cycles?: number;
}

function partsOf(tools: readonly Item[], sticks: number, wanted: number | undefined): Item[] {
  for (const tool of checkArray('tools', tools)) checkOneOf('a tool', tool, Rules.Tools);
  if (tools.length > Rules.MaxTools || new Set(tools).size < tools.length) {
    refuse(RangeError, 'tools', `at most ${Rules.MaxTools} different tools`, tools.join(', '));
  }
  const usual = tools.includes(Item.Launch) ? Rules.MaxMissiles : 0;
  const missiles =
    wanted === undefined ? usual : checkInteger('missiles', wanted, 0, Rules.MaxMissiles);
  return [
    ...tools,
    ...new Array<Item>(missiles).fill(Item.Missile),
    ...new Array<Item>(sticks - 1).fill(Item.Ram),
  ];
}

/** The factory and the transfers are skipped, so that the program starts on cycle 1. */
function withRobot(
  world: World,
  parts: readonly Item[],
  address: number,
  words: Uint16Array,
): World {
  const draft = openWorld(world);
  deliverRobot(draft, draft.computers[0]);
  const [robot] = draft.robots;
  for (const item of parts) changeCargo(draft, robot, { item, change: 1 });
  for (const [i, word] of words.entries())
    writePhysical(draft.machine, robot.processor, address + i, word);
  writePhysical(draft.machine, robot.processor, Io.PC, address);
  return sealWorld(draft);
}

/**
 * Loads a program into a robot, alone in a small practice world where its motor, sensors and tools
 * work as in a match.
 *
 * @example
 * ```ts
 * const session = step(debugProgram(result.object, { tools: [Item.Launch] }));
 * ```
 */
export function debugProgram(object: R42Object, options: ProgramOptions = {}): Session {
  const {
    address = 0,
    tools = [Item.Hammer, Item.Stun],
    terrain = practiceTerrain(),
    cycles,
  } = checkObject('options', options);
  const words = link(object, address);
  const end = checkInteger(
    "the program's end",
    address + words.length,
    0,
    Memory.MaxSticks * Memory.PageWords,
  );
  const needed = Math.max(1, Math.ceil(end / Memory.PageWords));
  const { sticks = needed } = options;
  const parts = partsOf(
    tools,
    checkInteger('sticks', sticks, needed, Memory.MaxSticks),
    options.missiles,
  );
  const world = withRobot(createWorld({ terrain, cycles }), parts, address, words);
  const subject = { replay: undefined, race: 0, id: 0, lastCycle: world.cycles, objects: [object] };
  return startSession(subject, [
    { world, offset: 0, notes: { ...BLANK_NOTES, loaded: [{ object, address }] } },
  ]);
}
