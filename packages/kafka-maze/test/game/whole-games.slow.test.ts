import { readFileSync } from 'node:fs';
import { mazeToText } from '@retro/kafka-maze';
import { createKafka, stepKafka, suggestKafkaMove } from '@retro/kafka-maze/game';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, scene } from './helpers.ts';

const MOST_TURNS = 2000;

test.each([
  { seed: 1 },
  { seed: 2 },
  { seed: 3, answers: [0, 2, 0, 0] },
  { seed: 4, answers: [1, 1, 1, 2] },
  { seed: 5, answers: [2, 0, 2, 1] },
  { seed: 6, width: 40, height: 24 },
])('the solver plays a whole game to 1,000 (%j)', (options) => {
  let kafka = createKafka(options);
  for (let turn = 0; turn < MOST_TURNS && kafka.status !== 'free'; turn++) {
    const next = stepKafka(kafka, suggestKafkaMove(kafka));
    expect(next === kafka).toBe(false);
    kafka = next;
  }
  expect(kafka.status).toBe('free');
  expect(kafka.score).toBeGreaterThanOrEqual(1000);
});

test('it takes a teleporter that lies the other way', () => {
  expect(suggestKafkaMove(scene(['###########', '#1@......2E', '###########']))).toBe('left');
});

test('with no way out, it takes the cheaper of destroying and renouncing', () => {
  const rows = ['#######', '#@a...E', '#######'];
  expect(suggestKafkaMove(scene(rows, { score: 60 }))).toBe('destroy');
  expect(suggestKafkaMove(scene(rows, { score: 600 }))).toBe('renounce');
  expect(suggestKafkaMove(scene(['#######', '#@###.E', '#######']))).toBe('renounce');
});

test('random play keeps the border shut, overlaps nothing and changes no earlier state', () => {
  const actions = fc.array(fc.constantFrom(...'uuddllrrrrDDR'), { minLength: 40, maxLength: 80 });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 21, max: 24 }), actions, (seed, width, initials) => {
      const states = [createKafka({ seed, width, height: width - 12 })];
      const clones = [];
      for (const initial of initials) {
        clones.push(structuredClone(states.at(-1)));
        states.push(play(states.at(-1), initial));
      }
      for (const { maze, player, enemies, teleporters } of states) {
        const taken = [player, ...enemies].map(({ x, y }) => y * width + x);
        expect(new Set(taken).size).toBe(taken.length);
        expect(taken.some((cell) => maze.cells[cell])).toBe(false);
        expect(teleporters.some(({ x, y }) => taken.includes(y * width + x, 1))).toBe(false);
        expect([...maze.cells.subarray(0, width), ...maze.cells.subarray(-width)].includes(0)).toBe(
          false,
        );
      }
      expect(JSON.stringify(states.slice(0, -1))).toBe(JSON.stringify(clones));
      expect(play(clones[0], initials.join(''))).toEqual(states.at(-1));
    }),
    { numRuns: 25 },
  );
});

test('what a seed gives never changes', () => {
  const golden = JSON.parse(
    readFileSync(new URL('../golden/kafka-games.json', import.meta.url), 'utf8'),
  );
  const spell = (points) => points.map(({ x, y }) => `${x},${y}`).join(' ');
  for (const { options, maze, enemies, teleporters, moves, end } of golden) {
    const kafka = createKafka(options);
    expect(mazeToText(kafka.maze).split('\n')).toEqual(maze);
    expect([spell(kafka.enemies), spell(kafka.teleporters)]).toEqual([enemies, teleporters]);
    expect(play(kafka, moves)).toMatchObject(end);
  }
});
