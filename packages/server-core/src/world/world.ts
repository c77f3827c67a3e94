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
import { resolveTimings, type Timings } from '../timings.ts';
import type { ComputerState, WorldStore } from './state.ts';

/** A match at one moment. It never changes, so keeping one is a free undo or fork. */
export interface World {
  /** The cycles done. */
  readonly cycle: number;
  /** The cycle on which time is up. */
  readonly cycles: number;
  /** Whether time is up or, with two or more players, at most one computer lives. */
  readonly over: boolean;
  /** One for each site of the terrain. Races count from 0. */
  readonly players: number;
  readonly terrain: Terrain;
  readonly timings: Timings;
  /** Whether a computer can write to a robot that is outside its zone. */
  readonly remoteWrites: boolean;
  /** The version of the rules that it plays by. */
  readonly rules: number;
  /** @internal */
  readonly internal: WorldStore;
}

/** Options of {@link createWorld}. */
export interface WorldOptions {
  /** A map with a site for each player. */
  readonly terrain: Terrain;
  /** The length of the match: 420,000 by default, and at most 42,000,000. */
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

/** Whether the fighting alone has ended the match. */
export function isDecided(computers: readonly ComputerState[]): boolean {
  return computers.length > 1 && computers.filter(({ health }) => health > 0).length <= 1;
}

function newComputer(): ComputerState {
  return {
    health: COMPUTER_HEALTH,
    energy: STARTING_ENERGY,
    orders: [],
    making: Item.None,
    makingLeft: 0,
    robotWaiting: false,
    robotsBorn: 0,
    stock: Object.values(Item).map(() => 0),
    sos: [],
    computersDestroyed: 0,
    computerDamage: 0,
    robotsDestroyed: 0,
  };
}

/**
 * Makes the world of cycle 0, with a computer on each site and no robots.
 *
 * @example
 * ```ts
 * const world = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * ```
 */
export function createWorld(options: WorldOptions): World {
  const {
    terrain,
    cycles = DEFAULT_CYCLES,
    timings = {},
    remoteWrites = true,
  } = checkObject('options', options);
  return {
    cycle: 0,
    cycles: checkInteger('cycles', cycles, 1, MAX_CYCLES),
    over: false,
    players: checkInteger(
      'terrain.sites.length',
      checkTerrain(terrain).sites.length,
      1,
      MapLimits.MaxSites,
    ),
    terrain,
    timings: resolveTimings(timings),
    remoteWrites: checkBoolean('remoteWrites', remoteWrites),
    rules: RULES_VERSION,
    internal: { computers: terrain.sites.map(newComputer), robots: [], missiles: [] },
  };
}
