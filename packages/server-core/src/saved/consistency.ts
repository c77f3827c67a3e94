import { Item } from '@bw/r42-vm';
import { materialAt } from '@bw/terrain';
import { isSolid, travel, wrapX } from '@bw/terrain/internal';
import { demand } from '@private/bytes';
import { MAX_ORDERS, MAX_TOOLS, ROBOT_IDS } from '../rules.ts';
import { rulesetOf, stockLength } from '../ruleset.ts';
import { kindOfPart, listTools } from '../world/cargo.ts';
import { DIRECTIONS } from '../world/directions.ts';
import type { Ruleset } from '../world/draft.ts';
import { idsTaken, openOrders } from '../world/inventory.ts';
import { robotKey } from '../world/robot.ts';
import { BODY } from '../world/shapes.ts';
import type { ComputerState, MissileState, RobotRecord } from '../world/state.ts';
import type { World } from '../world/world.ts';

function demandSoundComputer(rules: Ruleset, state: ComputerState, race: number): void {
  demand(
    openOrders(state).every((item) => rules.items.includes(item)) &&
      state.stock.length === stockLength(rules),
    `computer ${race} has items that its rules lack`,
  );
  demand(
    openOrders(state).length <= (state.health > 0 ? MAX_ORDERS : 0) && idsTaken(state) <= ROBOT_IDS,
    `computer ${race} has too many orders`,
  );
  const timed = (state.making === Item.None) === (state.makingLeft === 0);
  demand(
    timed && !(state.robotWaiting && state.making === Item.Robot),
    `the factory of computer ${race} is in no possible state`,
  );
}

function demandSoundCargo(rules: Ruleset, record: RobotRecord, name: string): void {
  const carried = listTools(record);
  const armed = record.tool === Item.None ? record.mountLeft === 0 : carried.includes(record.tool);
  demand(
    armed && carried.length <= MAX_TOOLS && carried.every((tool) => tool in rules.tools),
    `${name} has impossible tools`,
  );
  const underWay = record.transferLeft === 0 || record.transfers.length > 0;
  demand(
    underWay &&
      record.transfers.every(
        ({ item, change }) => kindOfPart(rules, item) && Math.abs(change) === 1,
      ),
    `${name} has impossible transfers`,
  );
}

function demandSoundRobots(rules: Ruleset, { terrain, players, internal }: World): void {
  const keys = new Set<number>();
  const taken = new Set<number>();
  for (const { x, y, record } of internal.robots) {
    const { race, id } = record;
    const name = `robot ${id} of player ${race}`;
    demand(race < players && id < internal.computers[race].robotsBorn, `${name} was never born`);
    demand(!keys.has(robotKey(race, id)), `${name} is there twice`);
    keys.add(robotKey(race, id));
    demandSoundCargo(rules, record, name);
    demand(
      internal.computers[race].health > 0 || record.transfers.length === 0,
      `${name} waits on a dead computer`,
    );
    demand(x < terrain.width, `${name} is off the map`);
    for (const offset of BODY) {
      const pixel = (y + offset.y) * terrain.width + wrapX(x + offset.x, terrain.width);
      demand(
        !taken.has(pixel) && !isSolid(materialAt(terrain, x + offset.x, y + offset.y)),
        `${name} is inside something solid`,
      );
      taken.add(pixel);
    }
  }
}

function isOnMap({ terrain, players }: World, { race, x, y, angle, step }: MissileState): boolean {
  const row = y + travel(DIRECTIONS[angle].strideY, step);
  return race < players && x < terrain.width && row >= 0 && row < terrain.height;
}

/** Refuses a world that the rules could not go on from, though its checksum is right. */
export function demandConsistency(world: World): void {
  demand(world.players > 0, 'its map has no site');
  demand(world.cycle <= world.cycles, 'it is past the end of its match');
  const rules = rulesetOf(world);
  for (const [race, state] of world.internal.computers.entries())
    demandSoundComputer(rules, state, race);
  demandSoundRobots(rules, world);
  demand(
    world.internal.missiles.every((missile) => isOnMap(world, missile)),
    'a missile is off the map',
  );
}
