import { advance } from '@bw/server-core';
import { expect, test } from 'vitest';
import { createDice, scenarioSeeds } from './scenarios/dice.ts';
import { looperWorld } from './scenarios/loopers.ts';

/** No loop is looked for in a call this short. */
const SLICE = 60;
const SLICES = 50;

test.each(scenarioSeeds(40))('sleeping in loops does not show: world %i', (seed) => {
  const start = looperWorld(createDice(seed));
  let sliced = start;
  for (let i = 0; i < SLICES; i++) sliced = advance(sliced, SLICE);
  expect(advance(start, SLICES * SLICE)).toEqual(sliced);
});
