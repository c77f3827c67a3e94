// The order and the range of every saved number. docs/formats/files.md lists the same. Which items exist
// is for the world's ruleset to say, so consistency.ts checks that.

import { MapLimits } from '@bw/terrain';
import { FULL_TURN } from '@bw/terrain/internal';
import * as rules from '../rules.ts';
import { MAX_TIMING, type Timings } from '../timings.ts';
import type {
  ComputerState,
  MissileState,
  RobotMotion,
  RobotRecord,
  Transfer,
} from '../world/state.ts';
import type { Fields } from './fields.ts';

export const ANY_COUNT = [0, 0x3fffffff] as const;
const TIMING = [1, MAX_TIMING] as const;
const TIMER = [0, MAX_TIMING] as const;
/** An id fits a byte, and a set of tools fits a word. */
export const ITEM = [0, 0xff] as const;
const TOOL_SET = [0, 0xffff] as const;
const RACE = [0, MapLimits.MaxSites - 1] as const;
export const ID: readonly [number, number] = [0, rules.ROBOT_IDS - 1];
const COORDINATE = [0, MapLimits.MaxSide - 1] as const;

export const CLOCK: Fields<{ cycle: number; cycles: number }> = {
  cycle: [0, rules.MAX_CYCLES],
  cycles: [1, rules.MAX_CYCLES],
};

export const TIMINGS: Fields<Timings> = {
  factory: TIMING,
  transfer: TIMING,
  toolChange: TIMING,
  dig: TIMING,
  build: TIMING,
  drain: TIMING,
  reload: TIMING,
};

export const COMPUTER: Fields<Omit<ComputerState, 'orders' | 'stock' | 'sos'>> = {
  health: [0, rules.COMPUTER_HEALTH],
  energy: [0, rules.MAX_ENERGY],
  making: ITEM,
  makingLeft: ANY_COUNT,
  robotWaiting: 'flag',
  robotsBorn: [0, rules.ROBOT_IDS],
  computersDestroyed: ANY_COUNT,
  computerDamage: ANY_COUNT,
  robotsDestroyed: ANY_COUNT,
};

export const ROBOT_RECORD: Fields<Omit<RobotRecord, 'transfers'>> = {
  race: RACE,
  id: ID,
  health: [1, rules.ROBOT_HEALTH],
  tools: TOOL_SET,
  missiles: [0, rules.MAX_MISSILES],
  tool: ITEM,
  mountLeft: TIMER,
  launchReadyAt: ANY_COUNT,
  sosReadyAt: ANY_COUNT,
  paralysed: 'flag',
  transferLeft: TIMER,
};

export const ROBOT_MOTION: Fields<RobotMotion> = {
  x: COORDINATE,
  y: COORDINATE,
  roll: [0, rules.ROLL_PER_STEP - 1],
  fall: [0, rules.FALL_CYCLES - 1],
  steps: [0, rules.STEPS_PER_TURN - 1],
  work: TIMER,
  target: [-MapLimits.MaxSites * rules.ROBOT_IDS, MapLimits.MaxSide * MapLimits.MaxSide],
};

export const TRANSFER: Fields<Transfer> = { item: ITEM, change: [-1, 1] };

export const MISSILE: Fields<MissileState> = {
  race: RACE,
  id: ID,
  x: COORDINATE,
  y: COORDINATE,
  angle: [0, FULL_TURN - 1],
  step: [1, rules.MISSILE_RANGE - 1],
  age: [0, rules.MISSILE_STEP_CYCLES - 1],
};
