import { createKafka, kafkaToJson } from '@retro/kafka-maze/game';
import { kafka } from '../samples.ts';
import { each, good, SEED } from '../table.ts';

export const entry = '@retro/kafka-maze/game';

export const calls = {
  createKafka: good(
    {
      'options?': {
        seed: 1,
        answers: [0],
        goal: 9,
        enemyCount: 1,
        algorithm: 'prim',
        ...createKafka().rules,
      },
    },
    { seed: SEED },
  ),
  stepKafka: good({ kafka, action: 'up' }),
  ...each('suggestKafkaMove kafkaGrid kafkaMoves kafkaToJson', good({ kafka })),
  kafkaFromJson: good({ json: kafkaToJson(kafka) }),
  kafkaActionForKey: good({ key: 'ArrowUp' }),
};
