import {
  createKafka,
  kafkaActionForKey,
  stepKafka,
  suggestKafkaMove,
} from '@retro/kafka-maze/game';
import { expect, test } from 'vitest';

const NUMBERS =
  'width height wallChance enemyColumn columnPoints exitPoints renounceCost destroyDivisor';

test.each(NUMBERS.split(' '))('a bad %s is refused by name', (name) => {
  for (const value of [Number.NaN, 20.5, -1, 1e300, '21', null]) {
    expect(() => createKafka({ [name]: value })).toThrow(new RegExp(`^${name} must be `));
  }
});

test.each([
  [null, /^options must be an object/],
  [{ seed: 0.5 }, /^seed must be/],
  [{ answers: 'yes' }, /^answers must be an array/],
  [{ answers: [0, 3] }, /^answers\[1\] must be an integer from 0 to 2, got 3/],
  [{ answers: [0, 0, 0, 0, 0] }, /^answers.length must be/],
  [
    { width: 15, height: 5 },
    /^width, height and enemyColumn must leave 21 .*, got 6 from 15, 5 and 8/,
  ],
])('createKafka(%j) is refused', (options, message) => {
  expect(() => createKafka(options)).toThrow(message);
});

test('other arguments are refused by name', () => {
  expect(() => stepKafka({}, 'up')).toThrow(/^kafka must be a game from createKafka/);
  expect(() => suggestKafkaMove(undefined)).toThrow(/^kafka must be/);
  expect(() => stepKafka(createKafka(), 'wait')).toThrow(/^action must be one of "up"/);
  expect(() => kafkaActionForKey(65)).toThrow(/^key must be a string/);
});
