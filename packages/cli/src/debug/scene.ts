// Sessions with several robots that no bot built: `--enemy`, and saved worlds.
import { programKit } from '@bw/bots';
import { assemble, link, type R42Object } from '@bw/r42-asm';
import {
  createWorld,
  listRobots,
  type PlaceRobotOptions,
  placeRobot,
  playMatch,
  type Replay,
  type World,
} from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material, SiteShape, type Terrain } from '@bw/terrain';
import { UserError } from '@private/shell';

export const GUNNER_FILE = 'enemy.s';

const WIDTH = 512;
const HEIGHT = 96;
const FLOOR = 80;

interface Enemy {
  readonly object: R42Object;
  /** Pixels to the right of the robot. */
  readonly distance: number;
}

/** One level floor with nothing on it, and a computer on each side of the cylinder. */
function openFloor(): Terrain {
  const floor = { x: 0, y: FLOOR, width: WIDTH, height: HEIGHT - FLOOR };
  const bare = fillRect(
    createTerrain({ width: WIDTH, height: HEIGHT }),
    floor,
    Material.Adamantite,
  );
  const y = FLOOR - SiteShape.ComputerSide - SiteShape.ZoneSide;
  return [WIDTH / 4, (3 * WIDTH) / 4].reduce((terrain, x) => addSite(terrain, { x, y }), bare);
}

/** Stands still, and fires level at the robot as fast as it can. */
export function gunnerAt(distance: number): R42Object {
  const source = `        .include "ioram.i"
        KIT_TOOL_1 = OBJ_LAUNCH
        move    ${distance > 0 ? 180 : 0}, (ARM)
        move    OBJ_LAUNCH, (TOOL)
fire:   move    1, (ACTIVE)
        jnz     1, fire`;
  return assemble(source, { file: GUNNER_FILE }).object as R42Object;
}

function placeEnemy(world: World, { object, distance }: Enemy): World {
  const [{ x, y }] = listRobots(world);
  const { width } = world.terrain;
  const place = { x: (((x + distance) % width) + width) % width, y };
  const robot = { race: 1, program: link(object, 0), ...programKit(object), ...place };
  try {
    return placeRobot(world, robot);
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new UserError(`there is no room for an enemy at ${distance} pixels`);
  }
}

/** The robot in its zone, and enemies level with it. */
export function createScene(
  robot: PlaceRobotOptions,
  enemies: readonly Enemy[],
  { terrain = openFloor(), cycles }: { terrain?: Terrain; cycles?: number },
): World {
  if (terrain.sites.length < 2) throw new UserError('--enemy needs a map with two sites or more');
  return enemies.reduce(placeEnemy, placeRobot(createWorld({ terrain, cycles }), robot));
}

/** What happens to a world when no computer asks anything. */
export async function playOut(world: World, names?: readonly string[]): Promise<Replay> {
  const bots = world.terrain.sites.map(() => () => {});
  return (
    await playMatch({ world, bots, names: names && bots.map((_, race) => names[race] ?? '') })
  ).replay;
}
