import { readFileSync } from 'node:fs';
import {
  boaBody,
  boaFromJson,
  boaMazeOptions,
  boaToJson,
  createBoa,
  restartBoa,
  stepBoa,
} from '@retro/boa';
import { generateMaze } from '@retro/kafka-maze';
import { expect, test } from 'vitest';
import { autoplay, play, wallsOf } from './helpers.ts';

const GOLDEN = readFileSync(new URL('golden/game.v1.json', import.meta.url), 'utf8');
const edited = (changes) => JSON.stringify({ ...JSON.parse(GOLDEN), ...changes });

test('a game of version 1 opens whole, and goes on with the same prey', () => {
  const walls = wallsOf('.......', '.##.##.', '.......', '###.###');
  const start = createBoa({ seed: 1, walls, record: 5, preyInDeadEnds: false });
  const { boa } = boaFromJson(GOLDEN);
  expect(boa).toEqual(play(start, 'uurrr'));
  expect(boaBody(boa)).toHaveLength(4);
  expect(boaToJson(boa)).toBe(GOLDEN);
});

test.each([
  ['waits', createBoa({ seed: 1 })],
  ['is under way', autoplay(createBoa({ seed: 1, record: 20 }), ({ score }) => score >= 30)],
  ['crashed as it turned', play(createBoa({ height: 3, startLength: 1 }), 'ru')],
  ['ran out of time', stepBoa(createBoa({ time: 1 }), 'up')],
  ['is won', autoplay(createBoa({ width: 8, height: 6, time: false }))],
  ['is in a maze', autoplay(createBoa(boaMazeOptions(generateMaze({ braid: 1 }))), (b) => b.score)],
])('a game that %s comes back as it was', (_, boa) => {
  expect(boaFromJson(boaToJson(boa))).toStrictEqual({ ok: true, boa });
  expect(restartBoa(JSON.parse(JSON.stringify(boa)))).toEqual(restartBoa(boa));
});

test('a file that an editor has laid out, with a mark and CRLF, reads the same', () => {
  const pretty = JSON.stringify(JSON.parse(GOLDEN), undefined, 2).replaceAll('\n', '\r\n');
  expect(boaFromJson(`\ufeff${pretty}\r\n`)).toEqual(boaFromJson(GOLDEN));
});

test.each([
  ['wrong-format', /not whole JSON/, ''],
  ['wrong-format', /as boaToJson writes it/, JSON.stringify(createBoa())],
  ['newer-version', /upgrade/, edited({ version: 2 })],
  ['too-large', /at most 16777216 characters/, ' '.repeat(2 ** 24 + 1)],
  ['damaged', /not whole JSON/, GOLDEN.slice(0, -9)],
  ['damaged', /^rules.startLength is missing/, edited({ rules: {} })],
  ['damaged', /^width must be/, edited({ width: 1e9 })],
  ['damaged', /^walls\[1\] must be 7 digits/, GOLDEN.replace('0110110', '011011')],
  ['damaged', /^body runs into a wall or itself/, edited({ body: 'rrrrrrrrr' })],
  ['damaged', /^body runs into a wall or itself/, edited({ tail: { x: 0, y: 0 }, body: 'rlr' })],
  ['damaged', /^prey must be on a free cell/, edited({ prey: { x: 1, y: 1 } })],
  ['damaged', /^time must be/, edited({ time: 0 })],
  ['damaged', /^rng must be/, edited({ rng: 1 })],
  ['damaged', /^events\[0\].cause must be/, edited({ events: [{ type: 'lost' }] })],
])('%s: %s', (reason, message, json) => {
  expect(boaFromJson(json)).toEqual({ ok: false, reason, message: expect.stringMatching(message) });
});

test('a field that is missing or of another type is named', () => {
  for (const field of Object.keys(JSON.parse(GOLDEN))) {
    for (const value of [undefined, 'x', [[]], -1]) {
      expect(boaFromJson(edited({ [field]: value })).message).toContain(field);
    }
  }
});
