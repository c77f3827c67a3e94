import { checkState } from '@private/checks';
import type { Rng } from '@retro/rng';
import type { Maze, Point } from '../grid.ts';
import type { KafkaRules } from './rules.ts';
import type { KafkaVerdict } from './verdicts.ts';

/** What the player can do on a turn. */
export type KafkaAction = 'up' | 'down' | 'left' | 'right' | 'renounce' | 'destroy';

/** A player who is `trapped` has no move left, and can only renounce or destroy. */
export type KafkaStatus = 'playing' | 'trapped' | 'free';

/** A cell that leads to the next teleporter of the list. The last leads to the first. */
export interface Teleporter extends Point {
  /** Whether it is drawn. It works either way. */
  readonly marked: boolean;
}

/** Something to show or to sound. Each `type` has a tune in `KAFKA_JINGLES`. */
export type KafkaEvent =
  | {
      /** The player took a step, or went through a teleporter. */
      readonly type: 'moved' | 'teleported';
      /** The cell left. */
      readonly from: Point;
      /** The cell reached. */
      readonly to: Point;
    }
  | {
      /** The player left the maze by its exit, or gave it up. */
      readonly type: 'exited' | 'renounced';
      /** What that did to the score: negative for a loss. */
      readonly points: number;
    }
  | {
      /** The player destroyed the cells around. */
      readonly type: 'destroyed';
      /** Those cells, less any of the border. */
      readonly cells: readonly Point[];
      /** What that did to the score: 0 or negative. */
      readonly points: number;
    }
  | {
      /** The turn ended with that status. */
      readonly type: 'trapped' | 'free';
    };

/** One moment of a game. It is plain data, and never changes. To store it, use `kafkaToJson`. */
export interface Kafka {
  /** The present maze, less the walls destroyed. Its cells are shared: do not write to them. */
  readonly maze: Maze;
  /** Which maze this is, from 1. */
  readonly mazeNumber: number;
  /** Where the player stands. */
  readonly player: Point;
  /** The enemies, in the order in which they move. */
  readonly enemies: readonly Point[];
  /** The teleporters, number 1 first. */
  readonly teleporters: readonly Teleporter[];
  /** The points so far. */
  readonly score: number;
  /** The score that frees the player. */
  readonly goal: number;
  /** Where the game stands. */
  readonly status: KafkaStatus;
  /** The outcome of the interrogation. */
  readonly verdict: KafkaVerdict;
  /** The numbers that this game is played by, after the verdict. */
  readonly rules: KafkaRules;
  /**
   * What happened in the turn that made this state. An action that changes nothing gives the same
   * state back, with the same events, so act on them only when `next !== kafka`.
   */
  readonly events: readonly KafkaEvent[];
  /** @internal */
  readonly internal: { readonly rng: Rng; readonly furthestColumn: number };
}

/** The game, with its cells in a typed array again if `JSON.stringify` made an object of them. */
export function checkKafka(kafka: Kafka): Kafka {
  const { maze } = checkState('kafka', kafka, 'furthestColumn', 'a game from createKafka');
  if (ArrayBuffer.isView(maze.cells)) return kafka;
  const cells = new Uint8Array(maze.width * maze.height).map((_, index) => maze.cells[index]);
  return { ...kafka, maze: { ...maze, cells } };
}
