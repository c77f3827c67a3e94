import type { WorldEvent } from '@bw/server-core';
import { expect, test } from 'vitest';
import { createNarrator } from '../src/report/narrator.ts';

const place = { cycle: 1, race: 0, x: 3, y: 4 };

function life(id: number): WorldEvent[] {
  const harm = { ...place, id, target: 'robot', cause: 'acid', by: undefined, damage: 1 } as const;
  const hit = { ...harm, type: 'hit' } as const;
  return [{ ...place, type: 'born', id }, hit, hit, { ...harm, type: 'destroyed' }];
}

const tell = (events: WorldEvent[], isVerbose: boolean) =>
  events.map(createNarrator(['red', 'blue'], isVerbose)).filter(Boolean);

test('a brief account has the first birth and the first three losses', () => {
  expect(tell([0, 1, 2, 3, 4].flatMap(life), false)).toEqual([
    "red's robot 0 is born",
    ...[0, 1, 2].map((id) => `red's robot ${id} is destroyed by acid`),
  ]);
});

test('a verbose one has every robot, with its first wound and places', () => {
  expect(tell([0, 1, 2, 3, 4].flatMap(life), true).slice(12)).toEqual([
    "red's robot 4 is born at (3, 4)",
    "red's robot 4 is hurt by acid at (3, 4)",
    "red's robot 4 is destroyed by acid at (3, 4)",
  ]);
});
