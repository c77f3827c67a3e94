// Worlds full of robots, made through the public API as a bot would make them.
import {
  advance,
  applyRequest,
  type ComputerRequest,
  createWorld,
  Item,
  listRobots,
  type World,
} from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material, type Terrain } from '@bw/terrain';
import { build, parker, SINKER } from './programs.ts';

const SIDE = 1024;
const PLAYERS = 8;
const SHARE = SIDE / PLAYERS;
const SITE_HEIGHT = 53;

function ask(world: World, race: number, request: ComputerRequest): World {
  const { world: next, response } = applyRequest(world, race, request);
  if (!response.ok) throw new Error(`${request.type} was refused: ${response.reason}`);
  return next;
}

function program(world: World, race: number, robot: number, source: string): World {
  return ask(world, race, {
    type: 'writeRobotMemory',
    robot,
    address: 0,
    words: build(source),
    pc: 0,
  });
}

function programAll(world: World, source: string): World {
  return listRobots(world).reduce((next, { race, id }) => program(next, race, id, source), world);
}

/** Gives each player robots with jackhammers, parked evenly over `span` pixels, the furthest first. */
function populate(terrain: Terrain, robots: number, span: number): World {
  const each = robots / PLAYERS;
  const races = terrain.sites.map((_, race) => race);
  let world = createWorld({ terrain });
  for (let robot = 0; robot < each; robot++) {
    const spot = (robot % 2 ? -1 : 1) * Math.round((span / (each + 1)) * (each / 2 - (robot >> 1)));
    for (const race of races) {
      world = ask(ask(world, race, { type: 'orderItem', item: Item.Hammer }), race, {
        type: 'orderItem',
        item: Item.Robot,
      });
    }
    world = advance(world, 1400);
    for (const race of races)
      world = ask(world, race, { type: 'giveToRobot', robot, item: Item.Hammer });
    world = races.reduce(
      (next, race) => program(next, race, robot, parker(spot)),
      advance(world, 50),
    );
  }
  return advance(world, 6000);
}

/** Eight storeys, each a ring of rooms 44 wide between walls of metal 12 thick. */
function galleries(): Terrain {
  let terrain = createTerrain({ width: SIDE, height: SIDE });
  for (let top = 0; top < SIDE; top += SHARE) {
    const ceiling = top + SITE_HEIGHT;
    terrain = addSite(terrain, { x: top, y: top });
    terrain = fillRect(terrain, { x: 0, y: ceiling, width: SIDE, height: 2 }, Material.Metal);
    for (let x = 0; x < SIDE; x += 56)
      terrain = fillRect(terrain, { x, y: ceiling, width: 12, height: 20 }, Material.Metal);
    terrain = fillRect(
      terrain,
      { x: 0, y: ceiling + 20, width: SIDE, height: 10 },
      Material.Adamantite,
    );
  }
  return terrain;
}

/** Robots spread through the galleries of a 1024 × 1024 map, about to roll, look and dig. */
export function tunnellers(robots: number, source: string): World {
  const sunk = advance(programAll(populate(galleries(), robots, SIDE), SINKER), 5000);
  return programAll(sunk, source);
}

/** 64 robots on top of solid metal, each about to dig a shaft of its own without ever a pause. */
export function shaftSinkers(): World {
  let terrain = createTerrain({ width: SIDE, height: SIDE });
  terrain = fillRect(terrain, { x: 0, y: SITE_HEIGHT, width: SIDE, height: SIDE }, Material.Metal);
  for (let x = 0; x < SIDE; x += SHARE) terrain = addSite(terrain, { x, y: 0 });
  return programAll(populate(terrain, 64, SHARE), SINKER);
}
