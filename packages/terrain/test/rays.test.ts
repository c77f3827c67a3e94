import { castRay, fillRect, Material, rayPixels } from '@bw/terrain';
import { discOffsets, ROBOT_RADIUS_SQUARED } from '@bw/terrain/internal';
import { describe, expect, it } from 'vitest';
import { leadingEdge } from '../src/disc.ts';
import { floored } from './samples.ts';

const ONE = 10n ** 40n;
const PI = 31415926535897932384626433832795028841972n;

function exactSine(degrees) {
  const x = (PI * BigInt(degrees)) / 180n;
  let sum = 0n;
  for (let term = x, n = 2n; term !== 0n; n += 2n) {
    sum += term;
    term = (-term * x * x) / (ONE * ONE * n * (n + 1n));
  }
  return sum;
}

/** Halves round away from zero. The nudge is far above the series' error, and far below any other gap. */
function rounded(value) {
  return value < 0n ? 0 - rounded(-value) : Number((value + ONE / 2n + 10n ** 10n) / ONE);
}

describe('rays', () => {
  it('agree with 40-digit arithmetic at every angle, for the 100 steps that the game uses', () => {
    for (let angle = 0; angle < 360; angle++) {
      const [cosine, sine] = [exactSine(angle + 90), exactSine(angle)];
      const expected = Array.from({ length: 100 }, (_, index) => ({
        x: 7 + rounded(BigInt(index + 1) * cosine),
        y: 9 - rounded(BigInt(index + 1) * sine),
      }));
      expect(rayPixels({ x: 7, y: 9, angle, range: 100 })).toEqual(expected);
    }
  });

  it('take angles modulo 360', () => {
    const at = (angle) => rayPixels({ x: 0, y: 0, angle, range: 9 });
    expect([at(-30), at(690)]).toEqual([at(330), at(330)]);
  });

  it('stop at the first thing in range, across the seam too', () => {
    const terrain = fillRect(floored(), { x: 295, y: 90, width: 2, height: 1 }, Material.Acid);
    const cast = (angle, range) => castRay(terrain, { x: 10, y: 90, angle, range });
    expect(cast(270, 10)).toEqual({ step: 10, x: 10, y: 100, material: Material.Adamantite });
    expect(cast(270, 9)).toBeUndefined();
    expect(cast(180, 100)).toEqual({ step: 14, x: 296, y: 90, material: Material.Acid });
    expect(cast(90, 100)).toMatchObject({ y: -1, material: Material.Adamantite });
  });
});

describe('discs', () => {
  it('give a robot 97 pixels and a blast 225', () => {
    expect([discOffsets(ROBOT_RADIUS_SQUARED).length, discOffsets(72).length]).toEqual([97, 225]);
  });

  it('lead with one pixel in each row', () => {
    expect(leadingEdge(ROBOT_RADIUS_SQUARED, 1, 0).map(({ x }) => x)).toEqual([
      3, 4, 5, 6, 6, 6, 6, 6, 5, 4, 3,
    ]);
  });
});
