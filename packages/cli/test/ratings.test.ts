import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rate } from '../src/tournament/ratings.ts';

const duel = (games: number, score: number) => rate(2, [{ first: 0, second: 1, games, score }]);

test('odds of ten to one are a lead of 400', () => {
  expect(duel(110_000, 100_000).map(({ rating }) => rating)).toEqual([1700, 1300]);
});

test('an even duel has the interval of a coin', () => {
  // The gap has a standard error of 2 / √100 logits, which is 34.7 points, and each side has half.
  expect(duel(100, 50)[0]).toEqual({ rating: 1500, low: 1466, high: 1534 });
});

test('the intervals hold the true strengths about 95 times in 100', () => {
  const truth = [1300, 1450, 1550, 1700];
  const draws = fc.sample(fc.noBias(fc.nat(999_999)), 200 * 6 * 30).values();
  let held = 0;
  for (let trial = 0; trial < 200; trial++) {
    const meetings = truth.flatMap((mine, first) =>
      truth.slice(0, first).map((theirs, second) => {
        const chance = 1e6 / (1 + 10 ** ((theirs - mine) / 400));
        const wins = Array.from({ length: 30 }).filter(() => Number(draws.next().value) < chance);
        return { first, second, games: 30, score: wins.length };
      }),
    );
    held += rate(4, meetings).filter(
      ({ low, high }, i) => low <= truth[i] && truth[i] <= high,
    ).length;
  }
  expect(held / 800).toBeGreaterThan(0.92);
  expect(held / 800).toBeLessThan(0.98);
});

test.each([0, 1, 10_000])('a strict ladder of %i games a pair is finite and in order', (games) => {
  const places = [...Array(12).keys()];
  const meetings = places.flatMap((first) =>
    places.slice(0, first).map((second) => ({ first, second, games, score: games })),
  );
  const ratings = rate(12, meetings);
  for (const [i, { rating, low, high }] of ratings.entries()) {
    expect(low < rating && rating < high && Number.isFinite(high - low)).toBe(true);
    expect(rating + ratings[11 - i].rating).toBe(3000);
    if (i > 0) expect(Math.sign(rating - ratings[i - 1].rating)).toBe(Math.sign(games));
  }
});
