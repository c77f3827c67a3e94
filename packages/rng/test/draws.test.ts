import { createRng, nextInt, pickWeighted, sample } from '@retro/rng';
import { expect, test } from 'vitest';

const DRAWS = 12_000;

function shares(draw) {
  const counts = {};
  for (let i = 0, rng = createRng(1); i < DRAWS; i++) {
    const [value, next] = draw(rng);
    counts[value] = (counts[value] ?? 0) + 1 / DRAWS;
    rng = next;
  }
  return counts;
}

const about = (share: number) => expect.closeTo(share, 1.5);

test('nextInt over more than 2^53 values is as often odd as even, and as often negative', () => {
  const counts = shares((rng) => {
    const [value, next] = nextInt(rng, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    return [`${value < 0 ? '-' : '+'}${Math.abs(value % 2)}`, next];
  });
  expect(counts).toEqual({
    '-0': about(0.25),
    '-1': about(0.25),
    '+0': about(0.25),
    '+1': about(0.25),
  });
});

test('pickWeighted follows the weights, and never draws a 0', () => {
  const counts = shares((rng) => pickWeighted(rng, [...'abcde'], [0, 3, 0, 1, 0]));
  expect(counts).toEqual({ b: about(0.75), d: about(0.25) });
  expect(pickWeighted(createRng(1), ['a', 'b'], [0, Number.MIN_VALUE])[0]).toBe('b');
});

test.each([[[0, 0]], [[1]], [[1, -1]], [[1, Number.NaN]], [[1e308, 1e308]]])(
  'pickWeighted refuses the weights %j',
  (weights) => expect(() => pickWeighted(createRng(1), ['a', 'b'], weights)).toThrow('weights'),
);

test('sample draws every ordered choice as often, and leaves the items alone', () => {
  const items = Object.freeze([...'abc']);
  const pairs = ['a,b', 'a,c', 'b,a', 'b,c', 'c,a', 'c,b'];
  expect(shares((rng) => sample(rng, items, 2))).toEqual(
    Object.fromEntries(pairs.map((pair) => [pair, about(1 / 6)])),
  );
  expect(sample(createRng(1), items, 0)[0]).toEqual([]);
  expect(() => sample(createRng(1), items, 4)).toThrow('count must be');
});

test('a seed gives the sample and the weighted pick that it always gave', () => {
  const letters = [...'abcdefghij'];
  const weights = letters.map((_, i) => i);
  const seeds = [1, 2, 3, 4].map((seed) => createRng(seed));
  expect(seeds.map((rng) => sample(rng, letters, 3)[0].join(''))).toMatchInlineSnapshot(`
    [
      "gci",
      "ebg",
      "agh",
      "iha",
    ]
  `);
  expect(seeds.map((rng) => pickWeighted(rng, letters, weights)[0]).join('')).toMatchInlineSnapshot(
    `"jhje"`,
  );
});
