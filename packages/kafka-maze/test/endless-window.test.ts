import { type EndlessWindowOptions, endlessWindow } from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, points } from './helpers.ts';

const MAX = Number.MAX_SAFE_INTEGER;
const SIDE = 20;

const coordinates = fc
  .tuple(
    fc.constantFrom(0, 2 ** 31, 2 ** 32, -(2 ** 32), 1e15, MAX, -MAX),
    fc.integer({ min: -30, max: 30 }),
  )
  .map(([landmark, offset]) => Math.max(-MAX, Math.min(MAX - SIDE + 1, landmark + offset)));

test('overlapping windows agree, and keep the first two rules, anywhere', () => {
  fc.assert(
    fc.property(coordinates, coordinates, fc.nat(SIDE - 1), fc.nat(SIDE - 1), (x, y, dx, dy) => {
      const whole = endlessWindow({ seed: 1, x, y, width: SIDE, height: SIDE });
      const part = endlessWindow({
        seed: 1,
        x: x + dx,
        y: y + dy,
        width: SIDE - dx,
        height: SIDE - dy,
      });
      expect([...part.cells]).toEqual(points(part).map((p) => at(whole, p.x + dx, p.y + dy)));
      const broken = points(whole).filter((p) => {
        const [oddX, oddY] = [x + p.x, y + p.y].map((n) => Math.abs(n % 2));
        return oddX === oddY && at(whole, p.x, p.y) === oddX;
      });
      expect(broken).toEqual([]);
    }),
  );
});

test('it does not repeat, whichever bit of the place or the seed changes', () => {
  const size = { width: 100, height: 100 };
  const home = endlessWindow(size).cells;
  const moves: EndlessWindowOptions[] = [{ seed: 1 }];
  for (let bit = 1; bit < 53; bit++) {
    for (const far of [2 ** bit, -(2 ** bit)])
      moves.push({ x: far }, { y: far }, { x: far, y: far });
  }
  for (const move of moves) {
    const { cells } = endlessWindow({ ...size, ...move });
    // Of 5,000 doors, about 2,000 differ between independent mazes, and none between equal ones.
    const differing = cells.filter((cell, i) => cell !== home[i]).length;
    expect(Math.abs(differing - 2000), JSON.stringify(move)).toBeLessThan(175);
  }
});

test('it reaches the last safe integer, and no further', () => {
  expect(endlessWindow({ x: MAX, y: -MAX, width: 1, height: 1 }).cells).toEqual(Uint8Array.of(0));
  expect(() => endlessWindow({ x: MAX, width: 2 })).toThrow(
    `x must be an integer from ${-MAX} to ${MAX - 1}`,
  );
});

test.each([
  { x: 0.5 },
  { y: Infinity },
  { width: 0 },
  { height: 8193 },
  { wallChance: 2 },
  { seed: 0.5 },
])('it refuses %j', (options) => {
  expect(() => endlessWindow(options)).toThrow(new RegExp(`^${Object.keys(options)[0]} must be`));
});
