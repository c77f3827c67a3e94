import { addSite, checkRoutes, createTerrain, fillRect, findRoute, Material } from '@bw/terrain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { follow } from './model.ts';
import { floored } from './samples.ts';

const { Empty, Acid, Metal, Adamantite } = Material;

function paint(terrain, rects) {
  return rects.reduce(
    (painted, [x, y, width, height, material]) =>
      fillRect(painted, { x, y, width, height }, material),
    terrain,
  );
}

/** Two sites on a floor at row 100, with the way round the back shut. */
function course(...rects) {
  const terrain = addSite(addSite(floored(), { x: 10, y: 47 }), { x: 230, y: 47 });
  return paint(terrain, [[0, 0, 4, 128, Adamantite], ...rects]);
}

/** The route from site 0 to site 1, once a robot has followed it. */
function proven(terrain, options) {
  const route = findRoute(terrain, { from: 0, to: 1, ...options });
  if (route) expect(route).toMatchObject(follow(terrain, 0, 1, route));
  return route;
}

const vat = (width) => [
  [100, 100, width, 3, Empty],
  [100, 103, width, 15, Acid],
];

describe('findRoute', () => {
  it('rolls along a floor until the stun ray reaches', () => {
    const route = proven(course());
    expect(route).toMatchObject({ length: 200, metal: 0, bridges: 0 });
    expect([route.path[0], route.path.at(-1)]).toEqual([
      { x: 30, y: 94 },
      { x: 230, y: 94 },
    ]);
  });

  it('crosses the seam when that is shorter', () => {
    expect(proven(course([0, 0, 4, 100, Empty])).length).toBe(59);
  });

  it('digs metal, but not adamantite', () => {
    expect(proven(course([100, 0, 40, 100, Metal])).metal).toBe(43);
    expect(proven(course([100, 0, 1, 100, Adamantite]))).toBeUndefined();
  });

  it('climbs a step of 4, but not of 5', () => {
    expect(proven(course([100, 96, 30, 4, Adamantite]))).toBeDefined();
    expect(proven(course([100, 95, 30, 5, Adamantite]))).toBeUndefined();
  });

  it('passes a door of 11, but not of 10', () => {
    expect(proven(course([100, 0, 9, 89, Adamantite]))).toBeDefined();
    expect(proven(course([100, 0, 9, 90, Adamantite]))).toBeUndefined();
  });

  it('digs a slope through metal to pass over a wall', () => {
    const route = proven(course([70, 0, 90, 100, Metal], [130, 60, 5, 40, Adamantite]));
    expect(Math.min(...route.path.map(({ y }) => y))).toBe(54);
  });

  it('does not count on metal that it has dug', () => {
    expect(proven(course([110, 0, 20, 100, Metal], [130, 60, 5, 40, Adamantite]))).toBeUndefined();
  });

  it.each(Array.from({ length: 25 }, (_, index) => 12 + index))(
    'bridges a vat of %i, if it may',
    (width) => {
      expect(proven(course(...vat(width)))).toMatchObject({ bridges: 1, length: 200 });
      expect(proven(course(...vat(width)), { bridges: false })).toBeUndefined();
    },
  );

  it('does not bridge a vat of 37, or one that is full to the brim', () => {
    expect(proven(course(...vat(37)))).toBeUndefined();
    expect(proven(course([100, 100, 20, 9, Acid]))).toBeUndefined();
  });

  it('needs a clear shot, from 21 steps at most', () => {
    const sunk = (depth) => course([200, 100, 100, depth, Empty]);
    expect(proven(sunk(15))).toBeDefined();
    expect(proven(sunk(16))).toBeUndefined();
    expect(
      proven(
        course(
          [229, 0, 1, 89, Adamantite],
          [229, 89, 60, 1, Adamantite],
          [200, 100, 100, 3, Empty],
          [238, 89, 2, 30, Adamantite],
        ),
      ),
    ).toBeUndefined();
  });

  it('never claims a route that a robot cannot follow, on random maps', () => {
    const between = (min, max) => fc.integer({ min, max });
    const rect = fc.tuple(
      between(0, 300),
      between(50, 110),
      between(3, 50),
      between(2, 50),
      fc.constantFrom(Empty, Empty, Metal, Metal, Metal, Acid, Adamantite),
    );
    let [found, dug] = [0, 0];
    const check = (rects) => {
      const route = proven(course(...rects));
      if (route) found++;
      if (route?.metal > 20) dug++;
    };
    fc.assert(fc.property(fc.array(rect, { minLength: 6, maxLength: 16 }), check), {
      numRuns: 250,
      unbiased: true,
    });
    expect(found).toBeGreaterThan(50);
    expect(dug).toBeGreaterThan(25);
  });
});

describe('checkRoutes', () => {
  it('tells the two directions apart', () => {
    const cliff = addSite(addSite(floored(), { x: 10, y: 20 }), { x: 230, y: 47 });
    const checks = checkRoutes(
      paint(cliff, [
        [0, 0, 4, 128, Adamantite],
        [0, 73, 100, 30, Adamantite],
      ]),
    );
    expect(checks.map(({ from, to, route }) => [from, to, route !== undefined])).toEqual([
      [0, 1, true],
      [1, 0, false],
    ]);
  });

  it('has nothing to say of fewer than two sites', () => {
    expect(checkRoutes(createTerrain({ width: 64, height: 64 }))).toEqual([]);
    expect(checkRoutes(addSite(floored(), { x: 0, y: 0 }))).toEqual([]);
  });
});
