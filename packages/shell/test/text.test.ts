import { coloursOf, integerOption, numberOption, safeLines, safeText } from '@private/shell';
import { expect, onTestFinished, test, vi } from 'vitest';

test("users' text cannot command the terminal", () => {
  expect(safeText('é\x1b[2J\x9b\u202e\n漢')).toBe('é\\x1b[2J\\x9b\\u202e\\x0a漢');
  expect(safeLines('a\tb\r\nc\rd\x07')).toBe('a\tb\nc\\x0dd\\x07');
});

test('numbers are read strictly', () => {
  expect(['0', '-0', '+7', '84_000'].map(integerOption(0, 1e6))).toEqual([0, 0, 7, 84_000]);
  expect(['.5', '1', '0.25'].map(numberOption(0, 1))).toEqual([0.5, 1, 0.25]);
  for (const text of ['', ' ', '0x1', '1e0', '1.5', '-1', '1x', 'NaN', '0,5', '9'.repeat(400)]) {
    expect(() => integerOption(0, 9)(text)).toThrow('It must be an integer from 0 to 9.');
    expect(() => numberOption(0, 1)(text)).toThrow('It must be a number from 0 to 1.');
  }
});

test.each([
  [true, {}, true],
  [false, {}, false],
  [false, { CI: 'true' }, false],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [true, { FORCE_COLOR: '0' }, false],
  [false, { FORCE_COLOR: '1', NO_COLOR: '1' }, true],
])('colour with isTTY %s and %j is %s', (isTTY, env, expected) => {
  const unset = { FORCE_COLOR: undefined, NO_COLOR: undefined, TERM: 'xterm' };
  for (const [name, value] of Object.entries({ ...unset, ...env })) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(coloursOf({ isTTY }).isSupported()).toBe(expected);
});
