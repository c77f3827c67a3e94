import { cellOf } from './board.ts';
import { checkKafka, type Kafka } from './kafka.ts';

/**
 * The numbers in `kafkaGrid`.
 *
 * @group Observe and automate
 */
export const KafkaCell = {
  /** An open cell with nothing on it. */
  Empty: 0,
  /** A wall. */
  Wall: 1,
  /** The player, who hides what lies beneath. */
  Player: 2,
  /** The way out. */
  Exit: 3,
  /** An enemy. */
  Enemy: 4,
  /** A teleporter that is drawn. */
  Teleporter: 5,
  /** A teleporter that was used. It still works, but a human player no longer sees it. */
  HiddenTeleporter: 6,
} as const;

/**
 * The maze and all that is in it as {@link KafkaCell} numbers, by rows, in a new array.
 *
 * @group Observe and automate
 * @throws TypeError when `kafka` is not a game.
 * @example
 * ```ts
 * import { createKafka, KafkaCell, kafkaGrid } from '@retro/kafka-maze/game';
 *
 * const grid = kafkaGrid(createKafka({ seed: 1 }));
 * console.log(grid.filter((cell) => cell === KafkaCell.Enemy).length); // 15
 * ```
 */
export function kafkaGrid(kafka: Kafka): Uint8Array {
  const { maze, teleporters, enemies, player } = checkKafka(kafka);
  // A maze has the same numbers for its open cells and its walls.
  const grid = new Uint8Array(maze.cells);
  grid[cellOf(maze, maze.exit)] = KafkaCell.Exit;
  for (const teleporter of teleporters) {
    grid[cellOf(maze, teleporter)] = teleporter.marked
      ? KafkaCell.Teleporter
      : KafkaCell.HiddenTeleporter;
  }
  for (const enemy of enemies) grid[cellOf(maze, enemy)] = KafkaCell.Enemy;
  grid[cellOf(maze, player)] = KafkaCell.Player;
  return grid;
}
