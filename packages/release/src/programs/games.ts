import { type Boa, stepBoa, suggestBoaMove } from '@retro/boa';
import { type Kafka, stepKafka, suggestKafkaMove } from '@retro/kafka-maze/game';

export function playKafka(start: Kafka, moves: number): Kafka {
  let kafka = start;
  for (let move = 0; move < moves && kafka.status === 'playing'; move++)
    kafka = stepKafka(kafka, suggestKafkaMove(kafka));
  return kafka;
}

export function playBoa(start: Boa, ticks: number): Boa {
  let boa = start;
  for (let tick = 0; tick < ticks && boa.status !== 'lost' && boa.status !== 'won'; tick++)
    boa = stepBoa(boa, suggestBoaMove(boa));
  return boa;
}
