import { readFileSync } from 'node:fs';
import { generateDungeon, generateMaze, mazeFromJson, mazeToJson } from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scribbles } from './helpers.ts';

const maze = generateMaze({ width: 5, height: 5 });
const json = mazeToJson(maze);
const altered = (change: object) => JSON.stringify({ ...JSON.parse(json), ...change });

test('any maze is read back whole', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      expect(mazeFromJson(mazeToJson(maze))).toStrictEqual({ ok: true, maze });
    }),
  );
});

test('a byte order mark, CRLF, compact spelling and extra fields make no difference', () => {
  for (const text of [
    `\ufeff${json}`,
    json.replaceAll('\n', '\r\n'),
    altered({ name: 'mine', rooms: 4 }),
  ]) {
    expect(mazeFromJson(text)).toEqual({ ok: true, maze });
  }
});

test.each([
  [{ format: 'other' }, 'wrong-format', '"format" must be "kafka-maze"'],
  [{ version: 3 }, 'newer-version', 'format 3'],
  [{ version: '1' }, 'damaged', 'version must be an integer'],
  [
    { version: 2, rooms: [{ x: 1, y: 1, width: 5, height: 1 }] },
    'damaged',
    'rooms[].width must be',
  ],
  [{ version: 2, doors: [{ x: 9, y: 1 }] }, 'damaged', 'doors[].x must be'],
  [{ width: 1e9 }, 'too-large', 'at most 8192'],
  [{ height: 2.5 }, 'damaged', 'height must be'],
  [{ height: 6 }, 'damaged', 'rows.length must be 6'],
  [{ wrap: 1 }, 'damaged', 'wrap must be'],
  [{ start: undefined }, 'damaged', 'start must be'],
  [{ start: null }, 'damaged', 'start must be'],
  [{ exit: { x: 5, y: 1 } }, 'damaged', 'exit.x must be'],
  [{ rows: '11111' }, 'damaged', 'rows must be an array'],
  [{ rows: ['11111', '10201', '', '', ''] }, 'damaged', 'rows[1] must be 5 digits'],
])('%j is refused as %s', (change, reason, message) => {
  expect(mazeFromJson(altered(change))).toEqual({
    ok: false,
    reason,
    message: expect.stringContaining(message),
  });
});

test('a cut file is refused, wherever it is cut', () => {
  for (let length = 0; length < json.length; length++) {
    expect(mazeFromJson(json.slice(0, length))).toMatchObject({
      reason: json.slice(0, length).includes('"kafka-maze"') ? 'damaged' : 'wrong-format',
    });
  }
});

test('a message never carries control characters from the file', () => {
  expect(mazeFromJson('\u001b[2J\n!')).toMatchObject({
    message: expect.stringMatching(/^this is not whole JSON: \P{Cc}+$/u),
  });
});

test('any value in any field gives a usable maze or a reason', () => {
  const fields = fc.constantFrom(...Object.keys(JSON.parse(json)));
  fc.assert(
    fc.property(fields, fc.jsonValue(), (field, value) => {
      const result = mazeFromJson(altered({ [field]: value }));
      expect(result.ok ? mazeToJson(result.maze) : result.message).not.toBe('');
    }),
    { numRuns: 500 },
  );
});

test('a dungeon keeps its rooms and doors, in version 2', () => {
  const dungeon = generateDungeon({ width: 21, height: 11, seed: 1, maxRoomSize: 3 });
  const golden = readFileSync(new URL('golden/dungeon.v2.json', import.meta.url), 'utf8');
  expect(dungeon.doors.length).toBeGreaterThan(1);
  expect(mazeFromJson(golden)).toStrictEqual({ ok: true, maze: dungeon });
  expect(`${mazeToJson(dungeon)}\n`).toBe(golden);
});

test('a grid with one end or none is read back as it is', () => {
  const { start, exit, ...grid } = maze;
  for (const drawn of [grid, { ...grid, start }, { ...grid, exit }]) {
    expect(mazeFromJson(mazeToJson(drawn))).toStrictEqual({ ok: true, maze: drawn });
  }
});
