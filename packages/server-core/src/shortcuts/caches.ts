// What a draft remembers besides the state of the game. It lies in the same objects, since that is
// quickest, but the rules see those through types that lack it. None of it is ever sealed.
import type { Processor } from '@bw/r42-vm/internal';
import type { Counter, Draft, DraftComputer, Missile, Pixel, Robot } from '../world/draft.ts';
import type { Mutable, RobotState } from '../world/state.ts';

/** See counters.ts. */
export interface CachedCounter extends Mutable<Counter> {
  /** What it gains on each cycle after `countedTo`. */
  rate: number;
  countedTo: number;
  /** Where it wraps to 0. */
  limit: number;
}

export interface CachedRobot extends Mutable<Robot> {
  /** Its place in the draft's order of creation. */
  readonly tag: number;
  sealed: RobotState;
  removed: boolean;

  // cells.ts
  acidPixels: number;
  /** The cells that have stopped it since its motor's turn began, as a set of `obstacleBit`. */
  obstacles: number;
  /** The index of a cell that held it up when it last looked, or 0. */
  support: number;
  /** A factory waits for it to move. */
  blocksBirth: boolean;
  /** Its `index` is 0 after a move of the robot or of its arm. */
  readonly tip: Mutable<Pixel>;

  // beams.ts
  /** How many steps of its arm's ray it watches, or 0. */
  watchedSteps: number;
  /** Those that its last turn stunned. */
  victims: CachedRobot[] | undefined;
  /** How many robots have it among their victims. */
  stunners: number;
}

export interface CachedDraft extends Mutable<Draft> {
  robots: CachedRobot[];
  readonly robotsByKey: Map<number, CachedRobot>;
  missiles: Missile[];
  /** Every robot of the draft, dead ones too. */
  readonly robotsByTag: CachedRobot[];

  // schedule.ts
  /** The phases that have a turn to give, a bit for each. */
  duePhases: number;
  /** The same for each of the coming cycles. */
  readonly bookedPhases: number[];
  /** The robots of each phase and cycle. Replaced when it grows. */
  bookedRobots: number[];
  /** In how many cycles the turn under way must be followed by another. */
  delay: number;

  // turns.ts
  /** Those of the robots that run, or `undefined` when that is to be found again. */
  running: Processor[] | undefined;

  // cells.ts
  /** How many missiles are on a cell, by its index. */
  readonly missileCounts: Map<number, number>;

  // beams.ts
  /** The robots whose tool has a beam, or `undefined` when that is to be found again. */
  beamCarriers: CachedRobot[] | undefined;
  watchers: CachedRobot[];
}

type Cached<T> = T extends Draft
  ? CachedDraft
  : T extends Robot
    ? CachedRobot
    : T extends Counter
      ? CachedCounter
      : Mutable<T>;

/** The same object, with its caches visible and nothing readonly. */
export function cached<T extends Draft | Robot | Counter | DraftComputer | Missile>(
  state: T,
): Cached<T> {
  return state as unknown as Cached<T>;
}
