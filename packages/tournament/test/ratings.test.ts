import { rateEntrants, scheduleMatches, tallyMatches } from '@bw/tournament';
import { expect, test } from 'vitest';
import { byStrength, randomNumbers, ranked } from './simulate.ts';

const duel = (maps: number, won: number) =>
  rateEntrants(
    2,
    scheduleMatches({ entrants: 2, maps }).map((fixture) =>
      byStrength(fixture, fixture.map <= won ? [1, 0] : [0, 1]),
    ),
  );

test('odds of ten to one are a lead of 400', () => {
  expect(duel(3300, 3000).map(({ rating }) => rating)).toEqual([1700, 1300]);
});

test('an even duel has the interval of a coin', () => {
  // The gap has a standard error of 2 / √100 logits, which is 34.7 points, and each side has half.
  expect(duel(100, 50)[0]).toEqual({ rating: 1500, low: 1466, high: 1534 });
});

test('a clean sweep of a few maps is still uncertain', () => {
  const [{ low, high }] = duel(3, 3);
  expect(low).toBeLessThan(1500);
  expect(high - low).toBeGreaterThan(400);
});

test.each([
  ['no draws', 0, 20],
  ['half of the games drawn', 0.5, 20],
  ['four games in five drawn', 0.8, 30],
  ['few maps', 0.3, 4],
])('with %s, the intervals hold the truth about 95 times in 100', (_, drawn, maps) => {
  const truth = [1470, 1490, 1510, 1530];
  const trials = 150;
  const random = randomNumbers(trials * 6 * maps);
  const fixtures = scheduleMatches({ entrants: 4, maps });
  let held = 0;
  for (let trial = 0; trial < trials; trial++) {
    let ranks = [1, 1];
    const matches = fixtures.map((fixture) => {
      const [first, second] = fixture.seats;
      // The second seating repeats the first.
      if (first > second) return ranked(fixture, ranks.toReversed());
      const wins = 1 / (1 + 10 ** ((truth[second] - truth[first]) / 400)) - drawn / 2;
      const luck = random();
      ranks = luck < wins ? [1, 2] : luck < wins + drawn ? [1, 1] : [2, 1];
      return ranked(fixture, ranks);
    });
    const ratings = rateEntrants(4, matches);
    held += ratings.filter(({ low, high }, i) => low <= truth[i] && truth[i] <= high).length;
  }
  expect(held / (4 * trials)).toBeGreaterThan(0.92);
  expect(held / (4 * trials)).toBeLessThan(0.98);
});

test.each([1, 50])('a strict ladder on %i maps is finite and in order', (maps) => {
  const ladder = [...Array(12).keys()];
  const matches = scheduleMatches({ entrants: 12, maps }).map((each) => byStrength(each, ladder));
  const ratings = rateEntrants(12, matches);
  for (const [i, { rating, low, high }] of ratings.entries()) {
    expect(low < rating && rating < high && Number.isFinite(high - low)).toBe(true);
    expect(rating + ratings[11 - i].rating).toBe(3000);
    if (i > 0) expect(rating).toBeGreaterThan(ratings[i - 1].rating);
  }
  expect(rateEntrants(12, matches.toReversed())).toEqual(ratings);
});

test('with no match, all are level', () => {
  expect(tallyMatches(['a', 'b'], [])).toMatchObject([
    { rank: 1, rating: 1500, played: 0 },
    { rank: 1, rating: 1500, played: 0 },
  ]);
});

test('in a match of four, points are the share of rivals beaten', () => {
  const outcomes = ['played', 'failed', 'left', 'played'].map((status) => ({ status }));
  const match = { ...ranked({ map: 1, seats: [3, 2, 1, 0] }, [1, 1, 3, 4]), outcomes };
  expect(tallyMatches(['a', 'b', 'c', 'd'], [match])).toMatchObject([
    { rank: 1, name: 'c', draws: 1, points: 0.83, failures: 1, against: [0.33, 0.33, 0, 0.17] },
    { rank: 1, name: 'd', draws: 1, points: 0.83, failures: 0 },
    { rank: 3, name: 'b', losses: 1, points: 0.33 },
    { rank: 4, name: 'a', losses: 1, points: 0 },
  ]);
});

test('a match that ranks a race twice is refused', () => {
  const standings = [1, 2].map((rank) => ({ race: 0, rank }));
  expect(() => rateEntrants(2, [{ map: 1, seats: [0, 1], standings }])).toThrow(
    'matches[0].standings must be one for each seat',
  );
});
