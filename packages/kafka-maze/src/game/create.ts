import { checkObject } from '@private/checks';
import { createRng } from '@retro/rng';
import { isTrapped } from './board.ts';
import { dealMaze } from './deal.ts';
import { checkAnswers, judge } from './interrogation.ts';
import type { Kafka } from './kafka.ts';
import { GOAL, type KafkaOptions, resolveRules } from './options.ts';

/**
 * Passes the verdict, and puts the player in the first maze.
 *
 * @example
 * ```ts
 * const kafka = createKafka({ seed: 1, answers: [0, 2, 0, 0] });
 * KAFKA_VERDICTS[kafka.verdict].title.en; // 'Acquitted, for now'
 * ```
 */
export function createKafka(options: KafkaOptions = {}): Kafka {
  const { seed = 0, answers: given = [] } = checkObject('options', options);
  const answers = checkAnswers(given);
  const verdict = judge(answers);
  const rules = resolveRules(options, verdict);
  const board = dealMaze(rules, createRng(seed, `kafka:${answers.join()}`));
  const status = isTrapped(board) ? 'trapped' : 'playing';
  return { ...board, mazeNumber: 1, score: 0, goal: GOAL, status, verdict, rules, events: [] };
}
