import { findEscape } from './escape.ts';
import { checkKafka, type Kafka, type KafkaAction } from './kafka.ts';
import { stepKafka } from './step.ts';

function isDestroyingBetter(kafka: Kafka): boolean {
  const destroyed = stepKafka(kafka, 'destroy');
  const isCheaper = destroyed.score >= stepKafka(kafka, 'renounce').score;
  return isCheaper && findEscape(destroyed) !== undefined;
}

/**
 * The solver: the next move of a shortest way out, foreseeing the enemies' moves.
 *
 * It looks at 40,000 positions at most. If it finds no way, it destroys when that opens one and
 * costs no more than renouncing, and otherwise renounces.
 *
 * @group Observe and automate
 * @throws TypeError when `kafka` is not a game.
 * @example
 * ```ts
 * import { createKafka, stepKafka, suggestKafkaMove } from '@retro/kafka-maze/game';
 *
 * let kafka = createKafka({ seed: 1, goal: 100 });
 * while (kafka.status !== 'free') kafka = stepKafka(kafka, suggestKafkaMove(kafka));
 * console.log(kafka.score >= 100); // true
 * ```
 */
export function suggestKafkaMove(kafka: Kafka): KafkaAction {
  return findEscape(checkKafka(kafka)) ?? (isDestroyingBetter(kafka) ? 'destroy' : 'renounce');
}
