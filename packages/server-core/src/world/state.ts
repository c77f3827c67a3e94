// A sealed world. All but `World` itself is storage, and no part of the API.
import type { Item } from '@bw/r42-vm';
import type { ProcessorStore } from '@bw/r42-vm/internal';
import type { Terrain } from '@bw/terrain';
import type { Timings } from '../timings.ts';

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
  /** In order of creation, ties by player. */
  readonly robots: readonly RobotState[];
  /** In order of launch. */
  readonly missiles: readonly MissileState[];
}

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

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
