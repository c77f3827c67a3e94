import { standings, worldAt } from '@bw/server-core';
import { describeOutcome } from '@bw/viewer';
import { expect, test } from 'vitest';
import { RANKING_CRITERIA } from '../src/outcome.ts';
import { verdictOn } from '../src/player/model/verdict.ts';
import { owner, record } from './scene.ts';

const NAMES = ['red', 'blue', 'gold'];
const level = (race, rank = 1) => ({
  ...{ race, rank, soleSurvivor: false, computersDestroyed: 0, computerDamage: 0 },
  ...{ robotsDestroyed: 0, robots: 0, robotHealth: 0 },
});

test.each([
  [{ soleSurvivor: true }, 'blue wins with the last computer alive'],
  [{ computersDestroyed: 1 }, 'blue wins on computers destroyed'],
  [{ computerDamage: 1 }, 'blue wins on damage to computers'],
  [{ robotsDestroyed: 1 }, 'blue wins on robots destroyed'],
  [{ robots: 1 }, 'blue wins on working robots'],
  [{ robotHealth: 10 }, "blue wins on its robots' health"],
])('the first figure that differs is named: %j', (lead, sentence) => {
  const table = [
    { ...level(1), ...lead },
    { ...level(0, 2), robotHealth: 9 },
  ];
  expect(describeOutcome(table, NAMES)).toBe(sentence);
  expect(describeOutcome(table, NAMES, { over: false })).toBe(sentence.replace('wins', 'leads'));
});

test('equals draw, and a lone player has no outcome', () => {
  const table = [level(0), level(1), level(2)];
  expect(describeOutcome(table, NAMES)).toBe('red, blue and gold draw');
  expect(describeOutcome(table.slice(1), NAMES, { over: false })).toBe('blue and gold are level');
  expect(describeOutcome([level(0)], NAMES)).toBe('');
});

test('ranks that the figures do not explain are refused', () => {
  expect(() => describeOutcome([level(0), level(1, 2)], NAMES)).toThrow('standings must be ranked');
});

test('the criteria are those of a real standing, in its order', async () => {
  const { world } = await record([() => {}, owner([], '')], 4200);
  const [first] = standings(world);
  expect(['race', 'rank', ...RANKING_CRITERIA.map(({ field }) => field)]).toEqual(
    Object.keys(first),
  );
  expect(describeOutcome(standings(world), NAMES)).toBe('blue wins on working robots');
});

test('the player says why the match stopped, for a knockout and for both kinds of draw', async () => {
  const { world, replay } = await record([() => {}, () => {}], 42);
  const withHealths = (...healths) => {
    const computers = world.internal.computers.map((it, i) => ({ ...it, health: healths[i] }));
    return { ...world, internal: { ...world.internal, computers } };
  };
  const worlds = [withHealths(0, 1), withHealths(0, 0), world, worldAt(replay, 1)];
  expect(worlds.map((it) => Object.values(verdictOn(it, NAMES)))).toEqual([
    ['blue wins with the last computer alive', 'One computer is left'],
    ['red and blue draw', 'No computer is left, and no figure parts them'],
    ['red and blue draw', 'Time is up, and no figure parts them'],
    ['red and blue are level', 'The recording stops here, and no figure parts them'],
  ]);
});
