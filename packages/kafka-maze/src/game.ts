/**
 * Kafka, the Amstrad CPC game, as a pure state machine: from the interrogation to freedom.
 *
 * [The guide to Kafka](../../../docs/games/kafka.md) has more.
 *
 * @module
 */
export type { DecodeFailure, DecodeReason } from '@private/bytes';
export { kafkaActionForKey } from './game/controls.ts';
export { createKafka } from './game/create.ts';
export { KAFKA_QUESTIONS, type KafkaQuestion } from './game/interrogation.ts';
export { KAFKA_JINGLES, type Note } from './game/jingles.ts';
export { type KafkaResult, kafkaFromJson, kafkaToJson } from './game/json.ts';
export type { Kafka, KafkaAction, KafkaEvent, KafkaStatus, Teleporter } from './game/kafka.ts';
export type { KafkaOptions } from './game/options.ts';
export type { KafkaRules } from './game/rules.ts';
export { suggestKafkaMove } from './game/solver.ts';
export { kafkaMoves, stepKafka } from './game/step.ts';
export { KAFKA_VERDICTS, type KafkaText, type KafkaVerdict } from './game/verdicts.ts';
export { KafkaCell, kafkaGrid } from './game/view.ts';
export type { MazeAlgorithmName } from './generate/algorithms/all.ts';
export type { Grid, Maze, Point } from './grid.ts';
