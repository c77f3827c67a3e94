import { advance, hashWorld, playMatch } from '@bw/server-core';
import { expect, test } from 'vitest';
import { createDice, scenarioSeeds } from './scenarios/dice.ts';
import { looperWorld } from './scenarios/loopers.ts';

// A match keeps one draft, while no loop is looked for in a call as short as a round.
test.each(scenarioSeeds(150))('sleeping in loops does not show: world %i', async (seed) => {
  let world = looperWorld(createDice(seed));
  const [whole, sliced] = [[], []];
  const onRound = (progress) => {
    world = advance(world, 42);
    sliced.push(hashWorld(world));
    whole.push(hashWorld(progress.world()));
  };
  await playMatch({ world, bots: [() => {}], onRound });
  expect(whole).toEqual(sliced);
});
