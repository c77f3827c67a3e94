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
  /** Where it goes round. */
  limit: number;
}

/** See loops.ts. */
export interface Loop {
  readonly robot: CachedRobot;
  /** Its length in cycles, or 0 while it is being recorded. */
  lap: number;
  /** The cycle at whose end the recording began, and the processor as it was then. */
  readonly start: number;
  readonly pc: number;
  readonly wait: number;
  readonly words: Uint16Array;
  /** Where those words last differed from the present ones. */
  differing: number;
  /** What the program read from its sensors in a lap. */
  readonly readings: number[];
  nextReading: number;
  caughtUpTo: number;
  isReplaying: boolean;
  /** The program changes `ARM` or `ACTIVE`. */
  drivesArm: boolean;
  /** The tool finished some work, or waited for a cycle to come. */
  armActed: boolean;
  /** The tool's counter and its target, at the start and after each cycle of a lap. */
  readonly work: number[];
  readonly targets: number[];
  /** How far from its centre the robot sensed. */
  reachX: number;
  reachY: number;
}

export interface CachedRobot extends Mutable<Robot> {
  /** Its place in the draft's order of creation. */
  readonly tag: number;
  sealed: RobotState;
  wrecked: boolean;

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

  // loops.ts
  loop: Loop | undefined;
  /** The first cycle on which it may be recorded again, and how long it had to wait for that. */
  recordAt: number;
  recordPause: number;
  wordsCopy: Uint16Array | undefined;

  // sight.ts
  distance: number;
  /** The cycle whose end the camera saw when it measured that, or -1. */
  lookedAt: number;
  /** Where its ray ended, with x not wrapped. */
  sightX: number;
  sightY: number;
}

export interface CachedDraft extends Mutable<Draft> {
  robots: CachedRobot[];
  readonly robotsByKey: Map<number, CachedRobot>;
  missiles: Missile[];
  /** Every robot of the draft, dead ones too. */
  readonly robotsByTag: CachedRobot[];

  // agenda.ts
  /** The phases that have a turn to give, a bit for each. */
  duePhases: number;
  /** The same for each of the coming cycles. */
  readonly bookedPhases: Int32Array;
  /** The robots of each phase and cycle. Replaced when it grows. */
  bookedRobots: Int32Array;
  /** In how many cycles the turn under way must be followed by another. */
  delay: number;

  // processors.ts
  running: Processor[];
  resting: Processor[];
  /** The cycle on which those lists are made again. */
  nextReview: number;
  /** The last cycle on which the processors ran, and the last that the resting ones have counted. */
  executedTo: number;
  restedTo: number;

  // loops.ts
  /** All of them, and those that are being recorded. Each list is replaced when it changes. */
  loops: readonly Loop[];
  recordings: readonly Loop[];
  /** The tag of the robot whose arm is having its turn or, outside that phase, one above all. */
  armInTurn: number;

  // cells.ts
  /** How many missiles are on a cell, by its index. */
  readonly missileCounts: Map<number, number>;

  // beams.ts
  /** The robots whose tool has a beam, or `undefined` when that is to be found again. */
  beamCarriers: CachedRobot[] | undefined;
  watchers: CachedRobot[];

  // sight.ts
  /** When each square of the map last changed. */
  readonly changedAt: Int32Array;
}

type Cached<T> = T extends Draft
  ? CachedDraft
  : T extends Robot
    ? CachedRobot
    : T extends Counter
      ? CachedCounter
      : Mutable<T>;

/** The same object, with its caches in sight and nothing readonly. */
export function cached<T extends Draft | Robot | Counter | DraftComputer | Missile>(
  state: T,
): Cached<T> {
  return state as unknown as Cached<T>;
}
