import { link, type R42Object } from '@bw/r42-asm';
import { Memory } from '@bw/r42-vm';
import { type Bot, Item, Rules } from '@bw/server-core';
import { checkInteger, checkObject, throwBadArgument } from '@private/checks';
import { crewBot } from './crew/crew.ts';
import { type Role, sticksToHold, symbolValue } from './crew/role.ts';

const DEFAULT_ROBOTS = 4;
const DEFAULT_TOOLS: readonly Item[] = [Item.Hammer, Item.Stun];

function toolsOf(object: R42Object): readonly Item[] {
  const asked = ['KIT_TOOL_1', 'KIT_TOOL_2'].map((name) => {
    const tool = symbolValue(object, name) as Item | undefined;
    if (tool === undefined || tool === Item.None || Rules.Tools.includes(tool)) return tool;
    const allowed = 'OBJ_BUILD, OBJ_HAMMER, OBJ_STUN, OBJ_LAUNCH or OBJ_NONE';
    return throwBadArgument(RangeError, name, allowed, tool);
  });
  if (asked.every((tool) => tool === undefined)) return [...DEFAULT_TOOLS];
  return Rules.Tools.filter((tool) => asked.includes(tool));
}

/** What a program's robots carry. */
export interface ProgramKit {
  readonly tools: readonly Item[];
  readonly sticks: number;
  readonly missiles: number;
}

/**
 * What {@link programBot} gives each robot, by the program's `KIT_` constants.
 *
 * @throws A `RangeError` that names a constant out of range.
 * @group Write a bot
 * @example
 * ```ts
 * import { BOT_PROGRAMS, programKit } from '@bw/bots';
 *
 * console.log(programKit(BOT_PROGRAMS['raider.s']).missiles); // 0
 * ```
 */
export function programKit(object: R42Object): ProgramKit {
  checkInteger(
    "the program's length",
    link(object, 0).length,
    0,
    Memory.MaxSticks * Memory.PageWords,
  );
  const tools = toolsOf(object);
  const fewestSticks = sticksToHold(object);
  const sticks = symbolValue(object, 'KIT_STICKS') ?? fewestSticks;
  const missiles =
    symbolValue(object, 'KIT_MISSILES') ?? (tools.includes(Item.Launch) ? Rules.MaxMissiles : 0);
  return {
    tools,
    sticks: checkInteger('KIT_STICKS', sticks, fewestSticks, Memory.MaxSticks),
    missiles: checkInteger('KIT_MISSILES', missiles, 0, Rules.MaxMissiles),
  };
}

/** Options of {@link programBot}. */
export interface ProgramBotOptions {
  /** How many robots to keep alive, from 1 to 255. Default: the program's `KIT_ROBOTS`, or else 4. */
  readonly robots?: number;
}

/**
 * Makes a bot whose robots all run one program, from address 0. A robot that dies is replaced, and
 * one that sends an SOS from its zone is rearmed and started afresh. The program may define these
 * constants, and a value out of range throws a `RangeError` that names it:
 *
 * | Constant | Meaning | Default |
 * |---|---|---|
 * | `KIT_TOOL_1`, `KIT_TOOL_2` | the `OBJ_` ids of its tools | with neither, a jackhammer and a stun ray |
 * | `KIT_MISSILES` | missiles, up to 16 | 16 with a launcher, else 0 |
 * | `KIT_STICKS` | sticks of RAM, up to 254, which hold 65,024 words | as many as the program fills |
 * | `KIT_ROBOTS` | robots to keep alive, from 1 to 255 | 4 |
 *
 * @throws A `RangeError` that names a constant or an option out of range.
 * @group Write a bot
 * @example
 * ```ts
 * import { idle, programBot } from '@bw/bots';
 * import { assemble } from '@bw/r42-asm';
 * import { playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const result = assemble('.include "ioram.i"\n move 42, (SPEED)');
 * if (result.ok) await playMatch({ terrain, bots: [programBot(result.object), idle], cycles: 4200 });
 * ```
 */
export function programBot(object: R42Object, options: ProgramBotOptions = {}): Bot {
  const role: Role = { program: object, ...programKit(object) };
  const { robots } = checkObject('options', options);
  const length = checkInteger(
    robots === undefined ? 'KIT_ROBOTS' : 'robots',
    robots === undefined ? (symbolValue(object, 'KIT_ROBOTS') ?? DEFAULT_ROBOTS) : robots,
    1,
    Rules.MaxRobots,
  );
  const posts = Array.from({ length }, () => ({ ...role }));
  return crewBot(() => ({ posts: () => posts, inherit: () => [role] }));
}
