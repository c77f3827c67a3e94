import { advance, hashWorld, playMatch } from '@bw/server-core';
import { expect, test } from 'vitest';
import { createDice, scenarioSeeds } from './scenarios/dice.ts';
import { looperWorld } from './scenarios/loopers.ts';

// A match keeps one draft, while each short call starts with empty caches.
test.each(scenarioSeeds(150))('one long call equals many short ones: world %i', async (seed) => {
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
