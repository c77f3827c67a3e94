import { checkInteger, checkObject } from '@private/checks';
import { createRng } from '@retro/rng';
import { statusOf } from './board.ts';
import { checkAnswers, judge } from './interrogation.ts';
import type { Kafka } from './kafka.ts';
import { newMaze } from './new-maze.ts';
import { GOAL, HIGHEST_GOAL, type KafkaOptions, resolveRules } from './options.ts';

/**
 * Passes the verdict, and puts the player in the first maze.
 *
 * @group Play
 * @throws RangeError when an option is out of its range, or the maze has no room for everyone.
 * @example
 * ```ts
 * import { createKafka, KAFKA_VERDICTS } from '@retro/kafka-maze/game';
 *
 * const kafka = createKafka({ seed: 1, answers: [0, 2, 0, 0] });
 * console.log(KAFKA_VERDICTS[kafka.verdict].title.en); // Acquitted, for now
 *
 * const short = createKafka({ seed: 1, goal: 200, enemyCount: 3, algorithm: 'wilson' });
 * console.log(short.enemies.length); // 3
 * ```
 */
export function createKafka(options: KafkaOptions = {}): Kafka {
  const { seed = 0, answers: given = [], goal = GOAL } = checkObject('options', options);
  checkInteger('goal', goal, 1, HIGHEST_GOAL);
  const answers = checkAnswers(given);
  const verdict = judge(answers);
  const rules = resolveRules(options, verdict);
  const board = newMaze(rules, createRng(seed, `kafka:${answers.join()}`));
  const status = statusOf({ ...board, score: 0, goal });
  return { ...board, mazeNumber: 1, score: 0, goal, status, verdict, rules, events: [] };
}
