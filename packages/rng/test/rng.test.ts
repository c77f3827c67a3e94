import { codeBlocks, runExample } from '@private/testing';
import {
  createRng,
  nextChance,
  nextFloat,
  nextInt,
  openStream,
  pick,
  shuffle,
  splitRng,
} from '@retro/rng';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

function tally(count, draw) {
  const counts = new Map();
  for (let i = 0; i < count; i++) {
    const key = draw(i);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

function expectEven(counts, kinds) {
  expect(counts.size).toBe(kinds);
  const mean = [...counts.values()].reduce((a, b) => a + b) / kinds;
  for (const count of counts.values())
    expect(Math.abs(count - mean)).toBeLessThan(4.5 * Math.sqrt(mean));
}

const die = (rng) => nextInt(rng, 1, 6)[0];

describe('seeds', () => {
  test('a number and its spelling are the same seed', () => {
    expect(createRng(1)).toEqual(createRng('1'));
    expect(createRng(-0)).toEqual(createRng(0));
  });

  test('0, the empty string and seeds past 32 bits are seeds like any other', () => {
    const seeds = [0, '', '\0', '\0\0', 1, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
    expect(new Set(seeds.map((seed) => nextFloat(createRng(seed))[0])).size).toBe(seeds.length);
  });

  test('neighbours are unrelated from the first draw', () => {
    expectEven(
      tally(7200, (i) => `${die(createRng(i))}${die(createRng(i + 1))}`),
      36,
    );
  });

  test('purposes and halves of a split are unrelated', () => {
    expectEven(
      tally(7200, (i) => `${die(createRng(i, 'a'))}${die(createRng(i, 'b'))}`),
      36,
    );
    expectEven(
      tally(7200, (i) => splitRng(createRng(i)).map(die).join()),
      36,
    );
  });

  test.each([0.5, Number.NaN, 2 ** 53, null, undefined, {}, { state: [0, 0, 0, 0] }])(
    '%s is refused by name',
    (seed) => {
      expect(() => createRng(seed)).toThrow(
        /^seed must be a safe integer, a string or an Rng, got/,
      );
    },
  );

  test('a generator survives JSON, and is a seed', () => {
    const rng = nextFloat(createRng('x'))[1];
    expect(nextFloat(createRng(JSON.parse(JSON.stringify(rng))))).toEqual(nextFloat(rng));
  });
});

describe('draws', () => {
  test('integers stay within any bounds, and leave the generator alone', () => {
    fc.assert(
      fc.property(fc.string(), fc.maxSafeInteger(), fc.maxSafeInteger(), (seed, a, b) => {
        const rng = createRng(seed);
        const [value] = nextInt(rng, Math.min(a, b), Math.max(a, b));
        expect(value).toBeGreaterThanOrEqual(Math.min(a, b));
        expect(value).toBeLessThanOrEqual(Math.max(a, b));
        expect(rng).toEqual(createRng(seed));
      }),
    );
  });

  test('floats, chances, picks and shuffles are even', () => {
    expectEven(
      tally(5000, (i) => Math.floor(nextFloat(createRng(i))[0] * 10)),
      10,
    );
    expectEven(
      tally(5000, (i) => nextChance(createRng(i), 0.5)[0]),
      2,
    );
    expectEven(
      tally(5000, (i) => pick(createRng(i), ['a', 'b', 'c'])[0]),
      3,
    );
    expectEven(
      tally(5000, (i) => shuffle(createRng(i), Object.freeze([1, 2, 3, 4]))[0].join()),
      24,
    );
  });

  test('a chance of 0 never comes, and one of 1 always does', () => {
    expect([...tally(100, (i) => nextChance(createRng(i), 0)[0]).keys()]).toEqual([false]);
    expect([...tally(100, (i) => nextChance(createRng(i), 1)[0]).keys()]).toEqual([true]);
  });

  test('two streams from one generator agree, and do not disturb each other', () => {
    const rng = createRng(1);
    const [one, two] = [openStream(rng), openStream(rng)];
    expect([one.next(), one.next()]).toEqual([two.next(), two.next()]);
  });

  test('mistakes are named', () => {
    const rng = createRng(1);
    expect(() => nextInt(rng, 6, 1)).toThrow(/^max must be an integer from 6/);
    expect(() => nextInt(rng, 0.5, 1)).toThrow(/^min .* got 0.5/);
    expect(() => nextInt(1, 0, 1)).toThrow(/^rng must be/);
    expect(() => nextChance(rng, 30)).toThrow(/^probability .* got 30/);
    expect(() => pick(rng, [])).toThrow(/^items.length/);
    expect(() => shuffle(rng, 'abc')).toThrow(TypeError);
  });
});

test('the README example runs', async () => {
  const [rolled, stored] = await runExample(codeBlocks('packages/rng/README.md', 'ts')[0]);
  expect(rolled).toMatch(/^[1-6]( (ace|king|queen)){3}$/);
  expect(JSON.parse(stored).state).toHaveLength(4);
});
