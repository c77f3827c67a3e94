import { advance, applyRequest, playMatch, verifyReplay } from '@bw/server-core';
import { expect, test } from 'vitest';
import { viewModel, viewWorld } from './model/views.ts';
import { scenarioSeeds } from './scenarios/dice.ts';
import { burstOnModel, createScenario, matchOnModel, scriptedBot } from './scenarios/scenario.ts';

const seen = new Set();

// Skipped turns and the other caches last only as long as one call. So each
// scenario has short advances that fill the map, then long ones, then a match with a request a round.
test.each(scenarioSeeds(20))('the world agrees with the naive model: scenario %i', async (seed) => {
  const scenario = createScenario(seed);
  const { dice, model } = scenario;
  let world = scenario.start;
  const events = [];
  const onEvent = (event) => events.push(event);
  const compare = () => {
    expect(events.splice(0)).toEqual(model.events.splice(0));
    expect(viewWorld(world)).toEqual(viewModel(model));
  };

  for (let turn = 1; turn <= 28 && !model.over; turn++) {
    for (const { race, request, response } of burstOnModel(scenario)) {
      const served = applyRequest(world, race, request);
      expect(served.response).toEqual(response);
      world = served.world;
    }
    const cycles = turn > 26 ? dice.int(300, 900) : dice.int(0, 130);
    world = advance(world, cycles, { onEvent });
    model.advance(cycles);
    if (turn % 4 === 0 || turn > 26) compare();
  }

  if (!model.over) {
    model.cycles = model.cycle + dice.int(1000, 2000);
    const calls = matchOnModel(scenario);
    const answers = calls.map(() => []);
    const bots = calls.map((script, race) => scriptedBot(script, answers[race]));
    const match = await playMatch({ world, bots, cycles: model.cycles, onEvent });
    expect(answers).toEqual(calls.map((script) => script.map(({ response }) => response)));
    expect(verifyReplay(match.replay).ok).toBe(true);
    world = match.world;
  }
  compare();
  for (const kind of model.seen) seen.add(kind);
});

test('those scenarios reach every kind of event', () => {
  const kinds = [
    ...['born', 'blast', 'sos', 'orphans', 'stunned', 'stunned in a nop'],
    ...['hammer', 'blast', 'acid', 'zone'].map((cause) => `robot hit by ${cause}`),
    ...['blast', 'acid', 'suicide'].map((cause) => `robot destroyed by ${cause}`),
    ...['computer hit by stun', 'computer destroyed by stun'],
    ...['dug', 'built', 'built on nothing', 'built with no energy'],
    ...['rolled', 'rolled downhill', 'climbed', 'crossed the seam', 'fell', 'landed on a robot'],
    ...[0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11].map((matter) => `touched ${matter}`),
    ...['a tool', 'a missile', 'a stick'].flatMap((part) => [`given ${part}`, `taken ${part}`]),
    ...['orderItem', 'readGameInfo', 'readRobotMemory', 'writeRobotMemory'],
    ...['unknown-item', 'not-enough-energy', 'too-many-orders', 'no-such-robot', 'out-of-range'],
    ...['not-a-part', 'carrying-limit', 'computer-dead', 'match-over'],
  ];
  expect(kinds.filter((kind) => !seen.has(kind))).toEqual([]);
});
