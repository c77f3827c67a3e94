// The public form of the loop in crew/.
import { link } from '@bw/r42-asm';
import { Memory } from '@bw/r42-vm';
import { type Computer, type GameInfo, Item, Rules } from '@bw/server-core';
import {
  checkArray,
  checkFunction,
  checkInteger,
  checkObject,
  checkOneOf,
  throwBadArgument,
} from '@private/checks';
import { crewBot } from './crew/crew.ts';
import type { Member, Plan } from './crew/plan.ts';
import type { Status } from './crew/robot.ts';
import { type Role, sticksToHold, symbolValue } from './crew/role.ts';

const PARTS: readonly Item[] = [...Rules.Tools, Item.Missile, Item.Ram];
const LOWEST_WORD = -0x8000;
const HIGHEST_WORD = 0xffff;

/** A live robot of a crew, as it was just read. */
export interface CrewRobot {
  readonly id: number;
  /** What it runs now: one of `roles`, or what a hook last gave it. */
  readonly role: Role;
  /** Pixels to the right of where it was born, the shorter way round. */
  readonly x: number;
  /** Pixels below where it was born. */
  readonly y: number;
  /** Whether its centre is in its own zone, where parts are fitted. */
  readonly inZone: boolean;
  readonly missiles: number;
  readonly tools: readonly Item[];
}

/** Decides about one robot. It may make requests, and may give the role to run from now on. */
export type CrewHook = (
  robot: CrewRobot,
  info: GameInfo,
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook with no return statement must compile
) => Role | undefined | void | Promise<Role | undefined | void>;

/** Options of {@link runCrew}. */
export interface CrewOptions {
  /** One for each robot to keep alive, the most urgent first. A role may be repeated. */
  readonly roles: readonly Role[];
  /**
   * Parts to keep in stock, made when the factory has nothing better to do.
   *
   * @defaultValue none
   */
  readonly spares?: readonly Item[];
  /**
   * Called for each SOS. A robot that calls from its zone is then refitted for its role, and started
   * afresh. Elsewhere it is started afresh only if it is given a role, with the parts that it has.
   *
   * @defaultValue it keeps its role
   */
  readonly onSos?: CrewHook;
  /**
   * Called for each robot at work in turn, every few rounds. One that is given another role starts
   * it where it stands, with the parts that it has.
   *
   * @defaultValue it keeps its role
   */
  readonly onCheck?: CrewHook;
}

function checkRole(name: string, role: Role): Role {
  const { program, tools, missiles = 0, sticks, settings = {} } = checkObject(name, role);
  if (!program?.words)
    throwBadArgument(TypeError, `${name}.program`, 'an object from assemble', program);
  const { length } = link(program, 0);
  checkInteger(`${name}.program's length`, length, 0, Memory.MaxSticks * Memory.PageWords);
  for (const [i, tool] of checkArray(`${name}.tools`, tools).entries())
    checkOneOf(`${name}.tools[${i}]`, tool, Rules.Tools);
  if (tools.length > Rules.MaxTools || new Set(tools).size < tools.length)
    throwBadArgument(
      RangeError,
      `${name}.tools`,
      `at most ${Rules.MaxTools} different tools`,
      tools.join(),
    );
  checkInteger(`${name}.missiles`, missiles, 0, Rules.MaxMissiles);
  if (sticks !== undefined)
    checkInteger(`${name}.sticks`, sticks, sticksToHold(program), Memory.MaxSticks);
  for (const [label, value] of Object.entries(checkObject(`${name}.settings`, settings))) {
    if ((symbolValue(program, label) ?? length) >= length)
      throwBadArgument(RangeError, `each key of ${name}.settings`, 'a label of the program', label);
    checkInteger(`${name}.settings.${label}`, value, LOWEST_WORD, HIGHEST_WORD);
  }
  return role;
}

function planOf(options: CrewOptions): Plan {
  const { roles, spares = [], onSos, onCheck } = checkObject('options', options);
  checkInteger('roles.length', checkArray('roles', roles).length, 0, Rules.MaxRobots);
  for (const [i, part] of checkArray('spares', spares).entries())
    checkOneOf(`spares[${i}]`, part, PARTS);
  if (onSos !== undefined) checkFunction('onSos', onSos);
  if (onCheck !== undefined) checkFunction('onCheck', onCheck);
  // The loop knows a post by its identity, so a repeated role needs copies.
  const roleAt = new Map(
    Array.from(roles, (role, i) => [{ ...checkRole(`roles[${i}]`, role) }, role] as const),
  );
  const posts = [...roleAt.keys()];

  async function ask(
    hook: CrewHook,
    member: Member,
    status: Status,
    info: GameInfo,
  ): Promise<Role | undefined> {
    const { x, y, inZone, missiles, tools } = status;
    const role = roleAt.get(member.role) ?? member.role;
    const next = await hook({ id: member.id, role, x, y, inZone, missiles, tools }, info);
    if (next === undefined) return undefined;
    return next === role ? member.role : checkRole("the hook's role", next);
  }
  return {
    spares,
    posts: () => posts,
    inherit: (status) => {
      const suited = posts.filter(({ tools }) => tools.every((it) => status.tools.includes(it)));
      return [...suited, ...posts];
    },
    answer: onSos && ((...about) => ask(onSos, ...about)),
    review: onCheck && (async (...about) => (await ask(onCheck, ...about)) ?? about[0].role),
  };
}

/**
 * Plays a computer to the end of the match, keeping one robot alive for each role.
 *
 * It is the loop of the built-in bots: it orders what is lacking, fits out the robot in the zone,
 * loads its program, replaces the dead, and rearms a robot that sends an SOS from the zone. On a
 * forked world it takes over the robots that it finds.
 *
 * @throws A `TypeError` or `RangeError`, as a rejection, that names the option or role at fault.
 * @group Write a bot
 * @example
 * ```ts
 * import { BOT_PROGRAMS, idle, runCrew } from '@bw/bots';
 * import { type Bot, Item, playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const right = { program: BOT_PROGRAMS['raider.s'], tools: [Item.Hammer, Item.Stun] };
 * const left = { ...right, settings: { left: -1 } };
 * const bot: Bot = (computer) => runCrew(computer, { roles: [right, left] });
 *
 * const { standings } = await playMatch({ terrain: generateTerrain({ seed: 1 }), bots: [bot, idle] });
 * console.log(standings[0].race, standings[0].soleSurvivor); // 0 true
 * ```
 */
export async function runCrew(computer: Computer, options: CrewOptions): Promise<void> {
  await crewBot(() => planOf(options))(computer);
}
