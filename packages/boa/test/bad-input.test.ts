import {
  boaBody,
  boaDirectionForKey,
  boaGrid,
  createBoa,
  queueBoaTurn,
  restartBoa,
  stepBoa,
  suggestBoaMove,
} from '@retro/boa';
import { expect, test } from 'vitest';

const NUMBERS =
  'width height startLength ticksPerSecond time preyTime preyScore queuedTurns record';

test.each(NUMBERS.split(' '))('a bad %s is refused by name', (name) => {
  for (const value of [Number.NaN, 7.5, -1, 1e300]) {
    expect(() => createBoa({ [name]: value })).toThrow(RangeError);
  }
  for (const value of ['9', null, true]) {
    expect(() => createBoa({ [name]: value })).toThrow(new RegExp(`^${name} must be `));
  }
});

test.each([
  [null, /^options must be an object/],
  [{ seed: 0.5 }, /^seed must be/],
  [{ width: 5 }, /^width must be an integer from 6 to 2048, got 5/],
  [{ preyInDeadEnds: 1 }, /^preyInDeadEnds must be/],
  [{ start: { x: 1, y: 1 } }, /^start must be .* such as \(3, 1\), got \(1, 1\)/],
  [{ start: { x: 1 } }, /^start.y must be/],
  [{ walls: [] }, /^walls must be an object/],
  [{ walls: { rooms: 9 } }, /^walls.cells must be .* generateMaze/],
  [{ walls: { width: 4, height: 1 } }, /^walls.cells must be/],
  [{ walls: { width: 4, height: 2, cells: [0] } }, /^walls.cells.length must be 4 × 2, got 1/],
  [{ walls: { width: 2, height: 1, cells: [0, '#'] } }, /^walls.cells\[1\] must be 0 or 1/],
  [{ walls: { width: 1e9, height: 1e9, cells: [] } }, /^walls.width must be/],
])('createBoa(%j) is refused', (options, message) => {
  expect(() => createBoa(options)).toThrow(message);
});

test('other arguments are refused by name', () => {
  for (const call of [stepBoa, boaBody, boaGrid, restartBoa, suggestBoaMove, queueBoaTurn]) {
    expect(() => call({})).toThrow('boa must be a game from createBoa, got an object');
  }
  const boa = createBoa();
  expect(() => stepBoa(boa, 'north')).toThrow(/^direction must be one of "up"/);
  expect(() => queueBoaTurn(boa, [], 'north')).toThrow(/^direction must be/);
  expect(() => queueBoaTurn(boa, [3], 'up')).toThrow(/^each of turns must be/);
  expect(() => boaGrid(boa, { prey: 256 })).toThrow(/^numbers.prey must be/);
  expect(() => boaDirectionForKey(8)).toThrow(/^key must be a string/);
  expect(() => boaDirectionForKey('8', 'mouse')).toThrow(/^control must be/);
});
