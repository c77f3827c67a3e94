// A world while the rules work on it. A rule may assign any field that is not readonly. The others
// change only through the operations in this folder, which keep the shortcuts true.
import type { Item, Matter } from '@bw/r42-vm';
import type { Machine, Processor } from '@bw/r42-vm/internal';
import type { Point, Rect } from '@bw/terrain';
import type { TerrainDraft } from '@bw/terrain/internal';
import type { WorldListener } from '../events.ts';
import type { Timings } from '../timings.ts';
import type { MissileState, Transfer, World } from './state.ts';

/** A number that gains or loses on cycle after cycle. See time.ts. */
export interface Counter {
  readonly value: number;
}

/** A pixel of a draft, with x wrapped. */
export interface Pixel extends Point {
  /** Where its cell is. */
  readonly index: number;
}

/** The fields are those of `ComputerState`. Its lists are replaced, so that states share them. */
export interface DraftComputer {
  readonly race: number;
  readonly casing: Rect;
  readonly zone: Rect;
  /** The middle of its zone. */
  readonly birthplace: Point;
  readonly health: number;
  /** At 0 health it acts until the last phase of the cycle, which sets this. */
  readonly dead: boolean;
  readonly orders: readonly Item[];
  readonly makingLeft: Counter;
  readonly stock: readonly number[];
  energy: number;
  making: Item;
  robotWaiting: boolean;
  robotsBorn: number;
  sos: readonly number[];
  computersDestroyed: number;
  computerDamage: number;
  robotsDestroyed: number;
}

/** The fields are those of `RobotState`. */
export interface Robot extends Point {
  readonly race: number;
  readonly id: number;
  readonly owner: DraftComputer;
  readonly processor: Processor;
  readonly health: number;
  readonly paralysed: boolean;
  readonly tools: number;
  readonly missiles: number;
  readonly tool: Item;
  readonly mountLeft: Counter;
  readonly work: Counter;
  readonly roll: Counter;
  readonly fall: Counter;
  readonly transfers: readonly Transfer[];
  readonly transferLeft: Counter;
  /** A transfer stops its motor during this cycle. */
  readonly held: boolean;
  target: number;
  steps: number;
  launchReadyAt: number;
  sosReadyAt: number;
}

export interface Missile extends Omit<MissileState, 'age'> {
  readonly age: Counter;
}

/** The ray that comes out of a tool, which other robots can feel. */
export interface Beam {
  readonly matter: Matter;
  readonly range: number;
  /** Whether a pixel that is not bare air ends it. */
  readonly stopsAt: (draft: Draft, pixel: Pixel) => boolean;
  /** Whether it has what it needs, besides being active on the arm of a running robot. */
  readonly isPowered: (robot: Robot) => boolean;
  /** The pixel that it is turning into metal, if it builds. */
  readonly buildsOn?: (draft: Draft, robot: Robot) => Point | undefined;
}

export interface Tool {
  /** One cycle of work, while it is on the arm of a running robot and `ACTIVE` is set. */
  readonly work: (draft: Draft, robot: Robot) => void;
  /** It does nothing while its tip is in bare air. */
  readonly needsContact: boolean;
  readonly beam: Beam | undefined;
}

/** All that can differ from one world's rules to another's. */
export interface Ruleset {
  readonly timings: Timings;
  /** Where a robot must be for its computer to write to its memory. */
  readonly writeReach: 'anywhere' | 'zone';
  /** By item id. */
  readonly tools: Readonly<Record<number, Tool>>;
  /** What can be ordered. */
  readonly items: readonly Item[];
}

/** A world opened for changes in place. It may be sealed any number of times along the way. */
export interface Draft {
  /** The world as it was last sealed. */
  readonly sealed: World;
  readonly rules: Ruleset;
  /** The cycle under way or, between cycles, the last one done. */
  readonly cycle: number;
  over: boolean;
  readonly ground: TerrainDraft;
  readonly machine: Machine;
  readonly computers: readonly DraftComputer[];
  /** The live ones, the eldest first, ties by player. */
  readonly robots: readonly Robot[];
  readonly robotsByKey: ReadonlyMap<number, Robot>;
  /** The oldest first. */
  readonly missiles: readonly Missile[];
  readonly listener: WorldListener | undefined;
}
