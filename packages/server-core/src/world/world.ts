import { Item } from '@bw/r42-vm';
import { MapLimits, type Terrain } from '@bw/terrain';
import { checkTerrain } from '@bw/terrain/internal';
import { checkBoolean, checkInteger, checkObject, checkState } from '@private/checks';
import {
  COMPUTER_HEALTH,
  DEFAULT_CYCLES,
  MAX_CYCLES,
  RULES_VERSION,
  STARTING_ENERGY,
} from '../rules.ts';
import { rulesetOf, stockLength } from '../ruleset.ts';
import { resolveTimings, type Timings } from '../timings.ts';
import type { Ruleset } from './draft.ts';
import { isDecided } from './harm.ts';
import type { ComputerState, World } from './state.ts';

export type { World };
export { isDecided };

/** Options of {@link createWorld}. */
export interface WorldOptions {
  /** A map with a site for each player. */
  readonly terrain: Terrain;
  /** The length of the match, at most 42,000,000. Default: 420,000. */
  readonly cycles?: number;
  /** The durations to change. Default: {@link DEFAULT_TIMINGS}. */
  readonly timings?: Partial<Timings>;
  /**
   * With `false`, `writeRobotMemory` fails with `not-in-zone` unless the robot's centre is in its
   * zone, so robots must act on their own programs. Default: `true`.
   */
  readonly remoteWrites?: boolean;
}

export function checkWorld(world: World): World {
  return checkState('world', world, 'computers', 'a world from createWorld');
}

export function checkRace(world: World, race: number): number {
  return checkInteger('race', race, 0, checkWorld(world).players - 1);
}

function newComputer(ruleset: Ruleset): ComputerState {
  return {
    health: COMPUTER_HEALTH,
    energy: STARTING_ENERGY,
    orders: [],
    making: Item.None,
    makingLeft: 0,
    robotWaiting: false,
    robotsBorn: 0,
    stock: new Array<number>(stockLength(ruleset)).fill(0),
    sos: [],
    computersDestroyed: 0,
    computerDamage: 0,
    robotsDestroyed: 0,
  };
}

/**
 * Makes the world of cycle 0, with a computer on each site and no robots.
 *
 * @group Worlds
 * @throws A `RangeError` or `TypeError` that names a bad option, or a terrain with no site.
 * @example
 * ```ts
 * import { createWorld } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const world = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * console.log(world.players, world.cycles); // 2 420000
 * ```
 */
export function createWorld(options: WorldOptions): World {
  const {
    terrain,
    cycles = DEFAULT_CYCLES,
    timings = {},
    remoteWrites = true,
  } = checkObject('options', options);
  const { sites } = checkTerrain(terrain);
  const choices = {
    timings: resolveTimings(timings),
    remoteWrites: checkBoolean('remoteWrites', remoteWrites),
    rules: RULES_VERSION,
  };
  const ruleset = rulesetOf(choices);
  return {
    cycle: 0,
    cycles: checkInteger('cycles', cycles, 1, MAX_CYCLES),
    over: false,
    players: checkInteger('terrain.sites.length', sites.length, 1, MapLimits.MaxSites),
    terrain,
    ...choices,
    internal: { computers: sites.map(() => newComputer(ruleset)), robots: [], missiles: [] },
  };
}
