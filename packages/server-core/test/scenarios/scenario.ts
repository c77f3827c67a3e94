import { createWorld } from '@bw/server-core';
import { terrainPixels } from '@bw/terrain';
import { serve } from '../model/requests.ts';
import { NaiveWorld } from '../model/world.ts';
import { createDice } from './dice.ts';
import { crowdedMap, shortTimings } from './maps.ts';
import { createPlayer } from './players.ts';

/** A first world, its twin in the naive model, and players who decide from the twin. */
export function createScenario(seed, cycles = 100_000) {
  const dice = createDice(seed);
  const terrain = crowdedMap(dice);
  const timings = shortTimings(dice);
  const model = new NaiveWorld({ ...terrain, pixels: terrainPixels(terrain) }, cycles, timings);
  const players = terrain.sites.map((_, race) => createPlayer(dice, model, race));
  return { dice, model, players, start: createWorld({ terrain, cycles, timings }) };
}

function ask(model, race, request) {
  return { race, request, response: serve(model, race, request) };
}

/** Serves all that the players have in mind, on the model. */
export function burstOnModel({ model, players }) {
  return players.flatMap((player, race) => player.burst().map((each) => ask(model, race, each)));
}

/** Plays rounds on the model to its end, and gives each player's calls with their answers. */
export function matchOnModel({ model, players }) {
  const calls = players.map(() => []);
  const connected = new Set(model.computers.filter(({ dead }) => !dead));
  while (!model.over) {
    model.advance(42);
    for (const computer of connected) {
      const { race } = computer;
      calls[race].push(ask(model, race, players[race].next()));
      if (computer.dead) connected.delete(computer);
    }
  }
  return calls;
}

/** A bot that makes these calls, and keeps the answers that it gets. */
export function scriptedBot(calls, answers = []) {
  return async (computer) => {
    for (const { request } of calls) answers.push(await computer.request(request));
  };
}
