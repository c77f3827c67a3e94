/**
 * Kafka, the Amstrad CPC game, as a pure state machine: from the interrogation to freedom.
 *
 * @module
 */
export { kafkaActionForKey } from './game/controls.ts';
export { createKafka } from './game/create.ts';
export { KAFKA_QUESTIONS, type KafkaQuestion, type KafkaText } from './game/interrogation.ts';
export { KAFKA_JINGLES, type Note } from './game/jingles.ts';
export type { Kafka, KafkaAction, KafkaEvent, KafkaStatus, Teleporter } from './game/kafka.ts';
export type { KafkaOptions, KafkaRules } from './game/options.ts';
export { suggestKafkaMove } from './game/solver.ts';
export { stepKafka } from './game/step.ts';
export { KAFKA_VERDICTS, type KafkaVerdict } from './game/verdicts.ts';
export type { Grid, Maze, Point } from './grid.ts';
