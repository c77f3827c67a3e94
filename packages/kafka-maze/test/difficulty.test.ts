import { generateMaze, hardestMaze, mazeDifficulty, wilson } from '@retro/kafka-maze';
import { expect, test } from 'vitest';
import { drawn } from './helpers.ts';

test('the score comes from its measures', () => {
  const maze = drawn('#######', '#S    #', '# ### #', '#  ## E', '##### #', '#######');
  expect(mazeDifficulty(maze)).toEqual({
    solutionLength: 7,
    turns: 2,
    wrongTurns: 2,
    wrongSteps: 4,
    score: 17,
  });
});

test('a way that comes back, or lies past the exit, is no wrong turn', () => {
  expect(
    mazeDifficulty(drawn('#######', '#S E  #', '# # ###', '#   ###', '#######')).wrongTurns,
  ).toBe(0);
});

test('one wrong turn counts for at most 40 steps', () => {
  expect(mazeDifficulty(drawn(`#${' '.repeat(99)}SE`)).wrongSteps).toBe(40);
});

test('size makes a maze harder, and loops make it easier', () => {
  const score = (options) => mazeDifficulty(generateMaze({ algorithm: wilson, ...options })).score;
  expect(score({ width: 101, height: 101 })).toBeGreaterThan(2 * score({}));
  expect(score({ braid: 1 })).toBeLessThan(score({}) / 2);
});

test('the hardest of some seeds is none easier than the others', () => {
  const make = (seed) => generateMaze({ seed, algorithm: wilson });
  const scores = Array.from({ length: 20 }, (_, seed) => mazeDifficulty(make(seed)).score);
  const seed = scores.indexOf(Math.max(...scores));
  expect(hardestMaze(20, make)).toEqual({
    seed,
    maze: make(seed),
    difficulty: mazeDifficulty(make(seed)),
  });
});

test('a maze with no solution has no score', () => {
  const sealed = drawn('#S#E#');
  expect(() => mazeDifficulty(sealed)).toThrow('must have a way');
  expect(hardestMaze(2, (seed) => (seed ? drawn('#SE#') : sealed)).seed).toBe(1);
  expect(() => hardestMaze(2, () => sealed)).toThrow('has a solution');
});

test('a grid with no ends is told which one it lacks', () => {
  const { start, exit, ...grid } = generateMaze();
  expect(() => mazeDifficulty({ ...grid, exit })).toThrow(/^maze\.start must be/);
  expect(() => mazeDifficulty({ ...grid, start })).toThrow(/^maze\.exit must be/);
});
