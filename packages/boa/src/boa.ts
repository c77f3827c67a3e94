import { checkState } from '@private/checks';
import type { Rng } from '@retro/rng';
import type { Arena } from './arena.ts';
import type { Direction, Point } from './geometry.ts';
import type { Grid } from './grid.ts';
import type { BoaLoss } from './losses.ts';
import type { BoaRules } from './options.ts';

/** A game waits for its first direction, and is won when no cell is left for a prey. */
export type BoaStatus = 'waiting' | 'playing' | 'lost' | 'won';

/** Something to show or to sound. Each `type` has a tune in `BOA_JINGLES`. */
export type BoaEvent =
  | {
      /** Play began, the score passed an earlier record, or the game was won. */
      readonly type: 'started' | 'record' | 'won';
    }
  | {
      /** A prey was eaten. */
      readonly type: 'ate';
      /** Where it was. */
      readonly at: Point;
    }
  | {
      /** The game was lost. */
      readonly type: 'lost';
      /** What ended it. */
      readonly cause: BoaLoss;
    };

export interface BoaStorage {
  readonly arena: Arena;
  readonly grid: Grid;
  readonly rng: Rng;
  readonly tail: Point;
  readonly lastMealTick: number;
  readonly recordToBeat: number;
}

/** One moment of a game. It is plain JSON, and never changes. To store it, use `boaToJson`. */
export interface Boa {
  /** The number of columns, walls included. */
  readonly width: number;
  /** The number of rows, walls included. */
  readonly height: number;
  /** The numbers that this game is played by. */
  readonly rules: BoaRules;
  /** Where the game stands. */
  readonly status: BoaStatus;
  /** The ticks played. */
  readonly tick: number;
  /** The head. After a crash, it is the cell before the obstacle. */
  readonly head: Point;
  /** Where the head faces. */
  readonly direction: Direction;
  /** The cells of the boa, head included. */
  readonly length: number;
  /** The cells still to grow, one a tick. */
  readonly growth: number;
  /** The prey. In a game that is won, the last one eaten. */
  readonly prey: Point;
  /** The points of this game. */
  readonly score: number;
  /** The best score, this game included. */
  readonly record: number;
  /** The ticks left, or `false` with no clock. */
  readonly time: number | false;
  /**
   * What happened in the tick that made this state. A step that changes nothing gives the same
   * state back, with the same events, so act on them only when `next !== boa`.
   */
  readonly events: readonly BoaEvent[];
  /** @internal */
  readonly internal: BoaStorage;
}

export function checkBoa(boa: Boa, name: string = 'boa'): Boa {
  return checkState(name, boa, 'tail', 'a game from createBoa');
}

export function isOver({ status }: Boa): boolean {
  return status === 'lost' || status === 'won';
}
