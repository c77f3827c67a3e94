import { createKafka } from '@retro/kafka-maze/game';
import { kafka } from '../samples.ts';
import { good, SEED } from '../table.ts';

export const entry = '@retro/kafka-maze/game';

export const calls = {
  createKafka: good(
    { 'options?': { seed: 1, answers: [0], ...createKafka().rules } },
    { seed: SEED },
  ),
  stepKafka: good({ kafka, action: 'up' }),
  suggestKafkaMove: good({ kafka }),
  kafkaActionForKey: good({ key: 'ArrowUp' }),
};
