import { Io, type Item, Memory } from '@bw/r42-vm';
import type { Point } from '@bw/terrain';
import {
  checkArray,
  checkInteger,
  checkObject,
  checkOneOf,
  throwBadArgument,
} from '@private/checks';
import { createRobot } from './phases/factory.ts';
import { copyWords } from './requests/parse.ts';
import { MAX_MISSILES, MAX_TOOLS, MIN_STICKS, ROBOT_IDS } from './rules.ts';
import { toolItems } from './ruleset.ts';
import { hasRoomForRobot } from './world/body.ts';
import { type Cargo, setCargo } from './world/cargo.ts';
import { writeWords } from './world/controls.ts';
import type { Draft } from './world/draft.ts';
import { idsTaken } from './world/inventory.ts';
import { openWorld, sealWorld } from './world/open.ts';
import { checkRace, type World } from './world/world.ts';

/** Options of {@link placeRobot}. */
export interface PlaceRobotOptions {
  /** Its owner. */
  readonly race: number;
  /** The column of its centre. Default: that of the middle of its owner's zone. */
  readonly x?: number;
  /** The row of its centre. Default: that of the middle of its owner's zone. */
  readonly y?: number;
  /** At most two. Its program still has to put one on the arm. Default: none. */
  readonly tools?: readonly Item[];
  /** From 0 to 16. Default: 0. */
  readonly missiles?: number;
  /** The words of its program, as `link` gives them. Default: none. */
  readonly program?: ArrayLike<number>;
  /** Where the program is loaded, and starts. Default: 0. */
  readonly address?: number;
  /** Its sticks of RAM. Default: as many as the program needs. */
  readonly sticks?: number;
}

const RAM_WORDS = Memory.MaxSticks * Memory.PageWords;

function checkPlace(draft: Draft, race: number, options: PlaceRobotOptions): Point {
  const { width, height } = draft.sealed.terrain;
  const zone = draft.computers[race].birthplace;
  const { x = zone.x, y = zone.y } = options;
  const place = { x: checkInteger('x', x, 0, width - 1), y: checkInteger('y', y, 0, height - 1) };
  if (!hasRoomForRobot(draft, place))
    throwBadArgument(
      RangeError,
      'x and y',
      'clear of robots and of all that is solid',
      `${x}, ${y}`,
    );
  return place;
}

/** For a robot whose program ends at `end`. */
function checkCargo(world: World, options: PlaceRobotOptions, end: number): Cargo {
  const needed = Math.max(MIN_STICKS, Math.ceil(end / Memory.PageWords));
  const { tools = [], missiles = 0, sticks = needed } = options;
  for (const tool of checkArray('tools', tools)) checkOneOf('a tool', tool, toolItems(world.rules));
  if (tools.length > MAX_TOOLS || new Set(tools).size < tools.length)
    throwBadArgument(RangeError, 'tools', `at most ${MAX_TOOLS} different tools`, tools.join(', '));
  return {
    tools: tools.reduce<number>((bits, tool) => bits | (1 << tool), 0),
    missiles: checkInteger('missiles', missiles, 0, MAX_MISSILES),
    sticks: checkInteger('sticks', sticks, needed, Memory.MaxSticks),
  };
}

/**
 * Puts a robot in a world at once and for free, to set up a scene or a test.
 *
 * It gets its owner's next id, and runs from the next cycle. In the air, it falls.
 *
 * @group Worlds
 * @throws A `RangeError` when there is no room at that place, the owner has no id left, or the robot
 * could not carry those parts; a `TypeError` for an option of the wrong type.
 * @example
 * ```ts
 * import { createWorld, Item, listRobots, placeRobot } from '@bw/server-core';
 * import { addSite, createTerrain } from '@bw/terrain';
 *
 * const terrain = addSite(createTerrain({ width: 200, height: 100 }), { x: 10, y: 10 });
 * const empty = createWorld({ terrain });
 * const world = placeRobot(empty, { race: 0, x: 120, y: 94, tools: [Item.Launch], missiles: 4 });
 * console.log(listRobots(world)); // [{ race: 0, id: 0, x: 120, y: 94, health: 97 }]
 * ```
 */
export function placeRobot(world: World, options: PlaceRobotOptions): World {
  const { program = [], address = 0 } = checkObject('options', options);
  const race = checkRace(world, options.race);
  const words =
    copyWords(program) ?? throwBadArgument(TypeError, 'program', 'a list of 16-bit words', program);
  const start = checkInteger('address', address, 0, RAM_WORDS - 1);
  const end = checkInteger("the program's end", start + words.length, 0, RAM_WORDS);
  const cargo = checkCargo(world, options, end);
  const draft = openWorld(world);
  const owner = draft.computers[race];
  if (idsTaken(owner) >= ROBOT_IDS)
    throwBadArgument(
      RangeError,
      'race',
      `one with fewer than ${ROBOT_IDS} robots born or ordered`,
      race,
    );

  const robot = createRobot(draft, owner, checkPlace(draft, race, options));
  setCargo(draft, robot, cargo);
  writeWords(draft, robot, start, words);
  writeWords(draft, robot, Io.PC, [start]);
  return sealWorld(draft);
}
