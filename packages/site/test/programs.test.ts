import { BOTS, programBot, programKit } from '@bw/bots';
import { assemble } from '@bw/r42-asm';
import { playMatch } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../src/pages/r42/examples.ts';
import { integerField } from '../src/shared/fields.ts';
import { freeName, PROGRAM_NAME } from '../src/shared/programs/names.ts';
import { packProgram, unpackProgram } from '../src/shared/programs/packed.ts';

test.each([
  [1, 'complex'],
  [2, 'complex'],
  [3, 'flat'],
])('the first example destroys idle on the map of seed %i, %s', async (seed, style) => {
  const bots = [programBot(assemble(EXAMPLES.raid).object), BOTS.idle];
  const { standings } = await playMatch({ terrain: generateTerrain({ seed, style }), bots });
  expect(standings[0]).toMatchObject({ race: 0, soleSurvivor: true });
});

test('a packed program keeps its words and its kit, and is refused if cut anywhere', () => {
  const { object } = assemble(EXAMPLES.missiles);
  const packed = packProgram(object);
  expect(encodeURIComponent(packed)).toBe(packed);
  expect(unpackProgram(packed).words).toEqual(object.words);
  expect(programKit(unpackProgram(packed))).toEqual(programKit(object));
  for (let end = 0; end < packed.length; end++)
    expect(unpackProgram(packed.slice(0, end))).toBeUndefined();
  expect(unpackProgram(`${packed}é`)).toBeUndefined();
});

test.each([
  ['robot.s', 'robot-2'],
  ['e\u0301té (1).asm', 'été-1'],
  ['<._,>.o', 'program'],
  ['𝒜'.repeat(99), '𝒜'.repeat(24)],
])('the file %j plays as %j', (file, name) => {
  expect(freeName(file, (it) => it === 'robot')).toBe(name);
  expect(name).toMatch(PROGRAM_NAME);
});

test('a whole number may be grouped by thousands, and is otherwise read whole or not at all', () => {
  const { parse } = integerField(1, 1, 100_000);
  expect(['84,000', '84 000', ' 84000 '].map(parse)).toEqual([84_000, 84_000, 84_000]);
  expect(['84,00', '84,', '8.4', '84k', '840,000', ''].map(parse).filter(Boolean)).toEqual([]);
});
