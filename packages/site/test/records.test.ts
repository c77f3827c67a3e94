import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openRecords } from '../src/shared/arcade/records.ts';

const KEY = 'bubble-world-retro:boa';
const golden = (game) =>
  readFileSync(new URL(`golden/${game}-records-v1.json`, import.meta.url), 'utf8');

function open(stored, game = 'boa') {
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
    removeItem: (key) => delete stored[key],
  });
  const troubles = [];
  return { records: openRecords(game, (trouble) => troubles.push(trouble)), troubles };
}

afterEach(() => vi.unstubAllGlobals());

describe('records', () => {
  it.each(['boa', 'kafka'])('of %s are read and written as version 1', (game) => {
    const key = `bubble-world-retro:${game}`;
    const { best } = JSON.parse(golden(game));
    const read = open({ [key]: golden(game) }, game).records;
    for (const [name, value] of Object.entries(best)) expect(read.best(name)).toBe(value);
    const stored = {};
    const written = open(stored, game).records;
    for (const [name, value] of Object.entries(best)) written.offer(name, value);
    expect(stored).toEqual({ [key]: golden(game) });
  });

  it('keep only what is better, even than another tab’s', () => {
    const stored = {};
    const { records } = open(stored);
    stored[KEY] = golden('boa');
    expect([100, 120, 130].map((score) => records.offer('open', score))).toEqual([
      false,
      false,
      true,
    ]);
    expect([9, 10, 8].map((turns) => records.offer('turns', turns, Math.min))).toEqual([
      true,
      false,
      true,
    ]);
    expect(JSON.parse(stored[KEY]).best).toMatchObject({ open: 130, maze: 30, turns: 8 });
  });

  it.each([
    '',
    '{"vers',
    'null',
    '[]',
    '{"version":1}',
    '{"version":1,"best":[1]}',
    '{"version":1,"best":{"open":"9"}}',
    '{"version":1,"best":{"open":-1}}',
  ])('set aside the damaged %j', (text) => {
    const stored = { [KEY]: text };
    const { records, troubles } = open(stored);
    records.offer('open', 10);
    expect(troubles).toEqual(['damaged']);
    expect(stored).toEqual({ [`${KEY}:damaged`]: text, [KEY]: '{"version":1,"best":{"open":10}}' });
  });

  it('leave those of a newer version untouched', () => {
    const stored = { [KEY]: '{"version":2}' };
    const { records, troubles } = open(stored);
    records.offer('open', 10);
    expect([troubles, stored[KEY], records.best('open')]).toEqual([['newer'], '{"version":2}', 10]);
  });

  it('last in memory when storage is full', () => {
    const { records, troubles } = open(Object.freeze({}));
    records.offer('open', 10);
    records.offer('open', 20);
    expect([troubles, records.best('open')]).toEqual([['unavailable'], 20]);
  });
});
