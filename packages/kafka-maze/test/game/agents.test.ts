import { MAZE_ALGORITHMS, mazeStats, wilson } from '@retro/kafka-maze';
import {
  createKafka,
  kafkaGrid,
  kafkaMoves,
  stepKafka,
  suggestKafkaMove,
} from '@retro/kafka-maze/game';
import { expect, test } from 'vitest';
import { play, scene } from './helpers.ts';

test('the grid shows everything, in an array of its own', () => {
  const kafka = scene(['########', '#@1.2#aE', '########']);
  const row = (game) => kafkaGrid(game).subarray(8, 16).join('');
  expect(row(kafka)).toBe('12505143');
  expect(row(play(kafka, 'r'))).toBe('10602143');
  kafkaGrid(kafka).fill(9);
  expect(row(kafka)).toBe('12505143');
});

test('the moves are just those that give a new state', () => {
  const actions = ['up', 'down', 'left', 'right', 'renounce', 'destroy'];
  let kafka = createKafka({ seed: 2, goal: 150, enemyCount: 6 });
  for (; kafka.status !== 'free'; kafka = stepKafka(kafka, suggestKafkaMove(kafka))) {
    expect(kafkaMoves(kafka)).toEqual(actions.filter((each) => stepKafka(kafka, each) !== kafka));
  }
  expect([kafkaMoves(kafka), kafka.score < 300]).toEqual([[], true]);
});

test("today's numbers, when given, change nothing but the list of rules", () => {
  const given = createKafka({ seed: 1, goal: 1000, enemyCount: 15, algorithm: 'threeRules' });
  expect({ ...given, rules: 0 }).toEqual({ ...createKafka({ seed: 1 }), rules: 0 });
});

test.each(Object.keys(MAZE_ALGORITHMS))('%s leaves room for everyone, maze after maze', (name) => {
  const kafka = play(createKafka({ algorithm: name, enemyCount: 100 }), 'R');
  expect([kafka.enemies.length, kafka.teleporters.length]).toEqual([100, 6]);
  expect(kafka).toEqual(
    play(createKafka({ algorithm: MAZE_ALGORITHMS[name], enemyCount: 100 }), 'R'),
  );
});

test('the algorithm and the enemies last beyond the first maze', () => {
  const kafka = play(createKafka({ algorithm: wilson, enemyCount: 0 }), 'RR');
  expect([mazeStats(kafka.maze).loops, kafka.enemies]).toEqual([0, []]);
});

test("a function is known by its work, so a user's own `prim` is not swapped for ours", () => {
  const ofOtherBuild = { wilson: (draft) => wilson(draft) };
  expect(createKafka({ algorithm: ofOtherBuild.wilson }).rules.algorithm).toBe('wilson');
  const own = { prim: (draft) => wilson(draft) };
  expect(() => createKafka({ algorithm: own.prim })).toThrow(/^algorithm must be one of/);
});

test.each([
  [{ goal: 0 }, /^goal must be/],
  [{ enemyCount: 101 }, /^enemyCount must be an integer from 0 to 100/],
  [{ enemyCount: 100, width: 21 }, /must leave 106/],
  [{ algorithm: () => {} }, /^algorithm must be one of "threeRules".*got a function/],
])('createKafka(%j) is refused', (options, message) => {
  expect(() => createKafka(options)).toThrow(message);
});
