import {
  type ComputerRequest,
  createWorld,
  Item,
  playRound,
  Rules,
  type World,
} from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material } from '@bw/terrain';

export const RACE = 0;
export const ROBOT = 0;

/** Plays a round in which the only player makes a request. */
export function ask(world: World, request: ComputerRequest): World {
  const { world: next, responses } = playRound(world, [request]);
  const response = responses[RACE];
  if (response?.ok === false) throw new Error(`${request.type} was refused: ${response.reason}`);
  return next;
}

export function wait(world: World, rounds: number): World {
  return rounds === 0 ? world : wait(playRound(world, [undefined]).world, rounds - 1);
}

/** One robot with a jackhammer, between a thin wall that hides acid and a far, thick one. */
export function openQuarry(): World {
  let terrain = createTerrain({ width: 256, height: 96 });
  terrain = fillRect(terrain, { x: 0, y: 80, width: 256, height: 16 }, Material.Adamantite);
  terrain = fillRect(terrain, { x: 40, y: 80, width: 50, height: 12 }, Material.Acid);
  terrain = fillRect(terrain, { x: 96, y: 60, width: 4, height: 20 }, Material.Metal);
  terrain = fillRect(terrain, { x: 170, y: 40, width: 60, height: 40 }, Material.Metal);
  terrain = addSite(terrain, { x: 100, y: 27 });

  let world = createWorld({ terrain });
  world = ask(world, { type: 'orderItem', item: Item.Hammer });
  world = ask(world, { type: 'orderItem', item: Item.Robot });
  world = wait(world, 32); // time for the factory to make both
  world = ask(world, { type: 'giveToRobot', robot: ROBOT, item: Item.Hammer });
  return wait(world, Math.ceil(world.timings.transfer / Rules.RoundCycles));
}
