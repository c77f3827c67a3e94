import { expect, test } from 'vitest';
import { ROUND_A_BODY } from '../src/shortcuts/cells.ts';
import { APPEAR, BODY, isInBody, moveBy } from '../src/world/shapes.ts';

const STEPS = [-1, 0, 1];
const MOVES = [APPEAR, moveBy(0, 1), ...[-1, 1].flatMap((dx) => [moveBy(dx, 0), moveBy(dx, -1)])];
const CENTRES = Array.from({ length: 31 * 31 }, (_, i) => ({
  x: (i % 31) - 15,
  y: Math.floor(i / 31) - 15,
}));

test.each(MOVES)('a move by ($dx, $dy) finds every robot that it touches', (move) => {
  const changed = [...move.entered.points, ...move.left.points];
  const probes = ROUND_A_BODY.points;
  const covers = (centre, { x, y }) => isInBody(x - centre.x, y - centre.y);
  const touching = CENTRES.filter(
    (centre) =>
      ![...BODY, ...changed].some((pixel) => covers(centre, pixel)) &&
      changed.some(({ x, y }) =>
        STEPS.some((dx) => STEPS.some((dy) => covers(centre, { x: x + dx, y: y + dy }))),
      ),
  );
  expect(touching.length).toBeGreaterThan(30);
  expect(touching.filter((centre) => !probes.some((probe) => covers(centre, probe)))).toEqual([]);
});
