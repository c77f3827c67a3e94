import { readFileSync } from 'node:fs';
import { codeBlocks, runExample } from '@private/testing';
import { boaBody, boaGrid, createBoa, restartBoa, stepBoa, suggestBoaMove } from '@retro/boa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoplay, OFFSETS } from './helpers.ts';

/** The rules again, with the body as a list. Only the place of the prey comes from the game. */
function naiveStep({ body, heading, growth }, wanted, { prey, width, height }) {
  const [dx, dy] =
    wanted && OFFSETS[wanted].some((d, i) => d !== -heading[i]) ? OFFSETS[wanted] : heading;
  const head = { x: body[0].x + dx, y: body[0].y + dy };
  const isHead = ({ x, y }) => x === head.x && y === head.y;
  if (head.x % (width - 1) === 0 || head.y % (height - 1) === 0 || body.some(isHead))
    return { body, lost: true };
  const toGrow = isHead(prey) ? 5 : growth;
  return {
    body: [head, ...(toGrow ? body : body.slice(0, -1))],
    heading: [dx, dy],
    growth: Math.max(0, toGrow - 1),
  };
}

const moves = fc.array(
  fc.oneof(
    { weight: 12, arbitrary: fc.constant('auto') },
    fc.constantFrom(undefined, ...Object.keys(OFFSETS)),
  ),
  { minLength: 60, maxLength: 120 },
);

test('random games agree with a naive model, and leave every earlier state as it was', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 7, max: 60 }), moves, (seed, width, wishes) => {
      let boa = stepBoa(createBoa({ seed, width, height: width > 50 ? 30 : 8 }), 'right');
      let model = { body: boaBody(boa), heading: OFFSETS.right, growth: boa.growth };
      const kept = [];
      for (const wish of wishes) {
        if (boa.status !== 'playing') break;
        kept.push([boa, JSON.stringify(boa)]);
        const move = wish === 'auto' ? suggestBoaMove(boa) : wish;
        model = naiveStep(model, move, boa);
        boa = stepBoa(boa, move);
        expect(JSON.stringify(boaBody(boa))).toBe(JSON.stringify(model.body));
        expect(boa.status === 'lost').toBe(model.lost === true);
        expect(boaGrid(boa).includes(3)).toBe(boa.status !== 'won');
      }
      for (const [state, json] of kept) expect(JSON.stringify(state)).toBe(json);
    }),
    { numRuns: 50 },
  );
});

test('a clone plays on like the original', () => {
  const boa = autoplay(createBoa({ seed: 3 }), ({ score }) => score >= 30);
  const [original, clone] = [boa, structuredClone(boa)].map((game) =>
    autoplay(game, ({ score }) => score >= 60),
  );
  expect(clone).toEqual(original);
});

test('a tick copies a few slots, however long the boa is', () => {
  const objectsOf = (value, found = new Set()) => {
    if (typeof value !== 'object') return found;
    for (const child of Object.values(value)) objectsOf(child, found);
    return found.add(value);
  };
  const slotsMade = (startLength) => {
    const before = stepBoa(
      createBoa({ width: 2048, height: 5, startLength, start: { x: 2020, y: 2 } }),
      'right',
    );
    const old = objectsOf(before);
    return [...objectsOf(stepBoa(before))].filter((made) => !old.has(made)).flatMap(Object.keys)
      .length;
  };
  // A short boa has its head and tail in one leaf, so the comparison starts at 1,100.
  expect(slotsMade(2000)).toBe(slotsMade(1100));
  expect(slotsMade(2000)).toBeLessThan(250);
});

test('what a seed gives never changes', () => {
  const golden = JSON.parse(readFileSync(new URL('golden/prey.json', import.meta.url), 'utf8'));
  for (const { seed, prey } of golden) {
    let boa = createBoa({ seed, time: false });
    const seen = prey.map(() => {
      const { x, y } = boa.prey;
      const { score } = boa;
      boa = autoplay(boa, (game) => game.score > score);
      return [x, y];
    });
    expect(seen).toEqual(prey);
  }
  expect(createBoa({ seed: '1' })).toEqual(createBoa({ seed: 1 }));
  expect(restartBoa(createBoa({ seed: 1 })).prey).toMatchInlineSnapshot(`
    {
      "x": 19,
      "y": 15,
    }
  `);
});

test.each(['packages/boa/README.md', 'docs/games/boa.md'])(
  'the examples of %s log what they say',
  async (page) => {
    expect.hasAssertions();
    for (const example of codeBlocks(page, 'ts')) {
      const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]);
      expect(await runExample(example)).toEqual(promised);
    }
  },
);
