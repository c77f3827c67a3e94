// What a sealed world holds besides its terrain. None of it is part of the API.
import type { Item } from '@bw/r42-vm';
import type { ProcessorStore } from '@bw/r42-vm/internal';

export interface ComputerState {
  readonly health: number;
  readonly energy: number;
  /** Orders that the factory has not begun. */
  readonly orders: readonly Item[];
  readonly making: Item;
  readonly makingLeft: number;
  /** A finished robot is waiting for room in the zone. */
  readonly robotWaiting: boolean;
  readonly robotsBorn: number;
  /** How many of each item, by id. */
  readonly stock: readonly number[];
  readonly sos: readonly number[];
  readonly computersDestroyed: number;
  readonly computerDamage: number;
  readonly robotsDestroyed: number;
}

export interface Transfer {
  readonly item: Item;
  /** 1 gives, and -1 takes. */
  readonly change: 1 | -1;
}

/** What seldom changes about a robot, so that successive states share it. */
export interface RobotRecord {
  readonly race: number;
  readonly id: number;
  readonly health: number;
  /** Bit n is set while the tool with id n is carried. */
  readonly tools: number;
  readonly missiles: number;
  /** The tool that is on the arm or, while `mountLeft` is not 0, on its way there. */
  readonly tool: Item;
  readonly mountLeft: number;
  /** The first cycles on which it may launch, and call, again. */
  readonly launchReadyAt: number;
  readonly sosReadyAt: number;
  /** During the present cycle or, between cycles, the next. */
  readonly paralysed: boolean;
  /** While `transferLeft` is not 0, the first of these is under way. */
  readonly transfers: readonly Transfer[];
  readonly transferLeft: number;
}

/** What changes all the time in a busy robot. */
export interface RobotMotion {
  readonly x: number;
  readonly y: number;
  /** Speed added up towards the next step. */
  readonly roll: number;
  /** Cycles towards the next pixel of a fall. */
  readonly fall: number;
  /** Steps towards the next turn of the sphere. */
  readonly steps: number;
  /** The tool's counter. */
  readonly work: number;
  /** What the counter is for: a number that each tool makes up, or 0. */
  readonly target: number;
}

export interface RobotState extends RobotMotion {
  readonly record: RobotRecord;
  readonly processor: ProcessorStore;
}

export interface MissileState {
  readonly race: number;
  /** The robot that launched it, and where that robot's centre was. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly step: number;
  /** Cycles towards its next step. */
  readonly age: number;
}

export interface WorldStore {
  readonly computers: readonly ComputerState[];
  /** In order of creation, ties by race. */
  readonly robots: readonly RobotState[];
  /** In order of launch. */
  readonly missiles: readonly MissileState[];
}

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Gives `before` itself when `after` has the same fields, so that it stays shared. */
export function keepIfSame<T extends object>(before: T, after: T): T {
  for (const key in after) if (after[key] !== before[key]) return after;
  return before;
}
