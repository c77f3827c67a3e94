import { boaGrid, createBoa, stepBoa, suggestBoaMove } from '@retro/boa';
import { distanceMap, generateMaze } from '@retro/kafka-maze';
import { expect, test } from 'vitest';
import { autoplay, play, wallsOf } from './helpers.ts';

test('with no clock it fills the default arena, and the full state is still plain data', () => {
  const won = autoplay(createBoa({ seed: 1, time: false }));
  expect(won).toMatchObject({ status: 'won', length: 38 * 22 });
  expect(boaGrid(won)).not.toContain(0);
  expect(structuredClone(won)).toEqual(won);
  expect(JSON.parse(JSON.stringify(won))).toEqual(won);
});

test('it fills every small arena that has an even side', () => {
  for (let width = 6; width <= 13; width++) {
    for (let height = 4; height <= 11; height++) {
      if (width % 2 === 1 && height % 2 === 1) continue;
      for (let seed = 0; seed < 4; seed++) {
        const { status } = autoplay(createBoa({ seed, width, height, time: false }));
        expect(status, `${width} × ${height}, seed ${seed}`).toBe('won');
      }
    }
  }
});

test('it takes over a game that a player began', () => {
  const begun = play(
    createBoa({ seed: 2, width: 20, height: 12, startLength: 8, time: false }),
    'u.l..d',
  );
  expect(autoplay(begun).status).toBe('won');
});

test.each([1, 2, 3])('against the clock it eats 30 prey (seed %i)', (seed) => {
  expect(autoplay(createBoa({ seed }), (boa) => boa.score >= 300).status).toBe('playing');
});

test.each([1, 2, 3])('among pillars it eats 12 prey (seed %i)', (seed) => {
  const rows = Array.from({ length: 21 }, (_, y) =>
    y % 2 ? `${'.#'.repeat(15)}.` : '.'.repeat(31),
  );
  const boa = createBoa({ seed, walls: wallsOf(...rows) });
  expect(autoplay(boa, ({ score }) => score >= 120).status).toBe('playing');
});

test('it shuns a prey in a dead end at first, but does not circle for ever', () => {
  const walls = wallsOf('.......', '.#####.', '.......', '###.###');
  const boa = { ...createBoa({ walls, time: false }), prey: { x: 3, y: 3 } };
  const end = autoplay(boa);
  expect(end).toMatchObject({ status: 'lost', score: 10 });
  expect(end.tick).toBeGreaterThan(50);
});

test('it has an answer for a game that is over', () => {
  expect(suggestBoaMove(stepBoa(createBoa({ time: 1 }), 'up'))).toBe('up');
});

test('in a large maze it looks only as far as the prey, and goes there by a shortest way', () => {
  const walls = generateMaze({ seed: 1, width: 301, height: 301, braid: 1 });
  const start = createBoa({ walls, time: false, startLength: 1 });
  const distances = distanceMap({ ...walls, start: start.head });
  const leavesRead = (boa) => {
    const read = new Set();
    const watch = (node) =>
      node.children
        ? { ...node, children: node.children.map(watch) }
        : new Proxy(node, { get: (leaf, key) => read.add(leaf) && leaf[key] });
    suggestBoaMove({ ...boa, internal: { ...boa.internal, grid: watch(boa.internal.grid) } });
    return read.size / ((301 * 301) / 32);
  };
  const withPreyAt = (x, y) => ({ ...start, prey: { x, y } });
  expect(leavesRead(withPreyAt(155, 155))).toBeLessThan(0.05);
  expect(leavesRead(withPreyAt(231, 201))).toBeLessThan(0.2);
  const fed = autoplay(withPreyAt(231, 201), ({ score }) => score > 0);
  expect(fed).toMatchObject({ score: 10, tick: distances[201 * 301 + 231] });
});
