import { readFileSync } from 'node:fs';
import {
  createKafka,
  kafkaFromJson,
  kafkaGrid,
  kafkaMoves,
  kafkaToJson,
  stepKafka,
  suggestKafkaMove,
} from '@retro/kafka-maze/game';
import { expect, test } from 'vitest';
import { play, scene } from './helpers.ts';

const GOLDEN = readFileSync(new URL('../golden/kafka-game.v1.json', import.meta.url), 'utf8');
const SAVED = JSON.parse(GOLDEN);
const edited = (changes) => JSON.stringify({ ...SAVED, ...changes });

test('a game of version 1 opens whole, and goes on through the same mazes', () => {
  const options = { width: 21, height: 9, goal: 500, enemyCount: 4, algorithm: 'prim' };
  const played = play(createKafka({ seed: 1, answers: [1], ...options }), 'RDrrDrrD');
  const { kafka } = kafkaFromJson(GOLDEN);
  expect(kafka).toStrictEqual(played);
  expect(play(kafka, 'RR').maze).toEqual(play(played, 'RR').maze);
});

test('every state of a whole game comes back as it was', () => {
  const seen = new Set();
  const check = (kafka) => {
    for (const { type } of kafka.events) seen.add(type);
    const result = kafkaFromJson(kafkaToJson(kafka));
    expect(result.kafka && { ...result.kafka, maze: 0 }).toStrictEqual({ ...kafka, maze: 0 });
    expect(result.kafka.maze.cells.join('')).toBe(kafka.maze.cells.join(''));
    return kafka;
  };
  let kafka = check(play(check(play(createKafka({ seed: 6, width: 40, goal: 300 }), 'R')), 'D'));
  while (kafka.status !== 'free') kafka = check(stepKafka(kafka, suggestKafkaMove(kafka)));
  check(play(scene(['#######', '#.@a#.E', '#######']), 'l'));
  expect([...seen].sort().join()).toBe('destroyed,exited,free,moved,renounced,teleported,trapped');
});

test('a game that went through JSON.stringify alone works in every call', () => {
  const kafka = play(createKafka({ seed: 1 }), 'rd');
  const copy = JSON.parse(JSON.stringify(kafka));
  for (const call of [kafkaGrid, kafkaMoves, kafkaToJson, suggestKafkaMove]) {
    expect(call(copy)).toEqual(call(kafka));
  }
  for (const action of kafkaMoves(kafka)) {
    expect(stepKafka(copy, action)).toEqual(stepKafka(kafka, action));
  }
});

const openBorder = SAVED.maze.rows.with(1, SAVED.maze.rows[1].replace('1', '0'));

test.each([
  ['wrong-format', /as kafkaToJson writes it/, JSON.stringify(createKafka())],
  ['wrong-format', /not a saved game of Kafka/, JSON.stringify(SAVED.maze)],
  ['newer-version', /upgrade/, edited({ version: 2 })],
  ['too-large', /at most 1048576 characters/, GOLDEN.padEnd(2 ** 20 + 1)],
  ['damaged', /not whole JSON/, GOLDEN.slice(0, 300)],
  ['damaged', /^algorithm must be one of/, GOLDEN.replace('prim', 'grim')],
  ['damaged', /^maze: rows/, edited({ maze: { ...SAVED.maze, rows: [] } })],
  ['damaged', /no other gap/, edited({ maze: { ...SAVED.maze, rows: openBorder } })],
  ['damaged', /^player must be on a free cell/, edited({ player: { x: 0, y: 0 } })],
  ['damaged', /^player must be on a free cell/, edited({ player: SAVED.enemies[0] })],
  ['damaged', /^enemies\[0\] must be on a free cell/, edited({ enemies: SAVED.teleporters })],
  ['damaged', /^events\[0\].from must be/, edited({ events: [{ type: 'moved' }] })],
])('%s: %s', (reason, message, json) => {
  const result = kafkaFromJson(json);
  expect(result).toEqual({ ok: false, reason, message: expect.stringMatching(message) });
});

test('a field that is missing or of another type is named', () => {
  for (const field of Object.keys(SAVED)) {
    for (const value of [undefined, null, 'x', [[]], -1]) {
      expect(kafkaFromJson(edited({ [field]: value })).message).toContain(field);
    }
  }
});
