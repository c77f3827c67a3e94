// What the golden files hold. They were written once, by the first release, and are never made again.
import { readFileSync } from 'node:fs';
import { Io, Item, playMatch } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { program } from '../programs.ts';
import { besieger, Stage, THREE_PLAYERS, wall } from '../stage.ts';

export const goldenFile = (name) => readFileSync(new URL(`../golden/${name}`, import.meta.url));

/** A world in which every saved field is in use. */
export function busyWorld() {
  const stage = new Stage({
    ...THREE_PLAYERS,
    cycles: 30_000,
    timings: { factory: 2, transfer: 40, toolChange: 30, dig: 50, drain: 3, reload: 60 },
    paint: [
      wall(Material.Metal, 350, 12),
      [Material.Acid, 215, 72, 2, 1],
      [Material.Empty, 0, 73, 22, 30],
    ],
  });
  const { Build, Hammer, Stun, Launch, Missile, Ram, Robot } = Item;
  stage.spawn({ race: 1, roll: 60 });
  stage.spawn({ race: 1, roll: 40 });
  const gunner = stage.spawn({ race: 2, parts: [Launch, ...Array(5).fill(Missile)], roll: -20 });
  gunner.load('move 180, (ARM)|move 1, (ACTIVE)|nop 700|move 1, (ACTIVE)|rest: jnz 1, rest');
  const digger = stage.spawn({ race: 2, parts: [Hammer, Ram], roll: 48 });
  stage.run(1500);
  const killer = besieger(stage).set({ ACTIVE: 1 });
  stage.run(1260);
  killer.roll(-60).set({ ARM: 180 });
  stage.spawn({ parts: [Build], roll: 28 }).set({ ARM: 300, ACTIVE: 1 });
  const stumbler = stage.spawn({ parts: [Hammer, Stun], roll: -32 });
  const runner = stage.spawn({ race: 2, roll: 12 }).set({ SPEED: 1 });
  const loader = stage.spawn({ race: 2 });
  stage.make([Ram], 2).order([Robot, Robot, Stun, Stun, Missile], 2).run(200);

  loader.ask('giveToRobot', { item: Ram });
  loader.ask('takeFromRobot', { item: Ram });
  stumbler.set({ TOOL: Stun });
  runner.set({ SOS: 1 });
  gunner.set({ ARM: 170, ACTIVE: 1 });
  digger.load('config 0701h|move 1998, (0705h)|move 1, (ACTIVE)|nop 5000');
  return stage.run(17).world;
}

export const NAMES = ['Prologin', '', 'é <b>,"\n🫧'];

async function everyRequest(computer) {
  await computer.orderItem(Item.Missile);
  await computer.orderItem(99);
  await computer.request({ type: 'dance' });
  await computer.readRobotMemory(1, Io.RACE, 11);
  await computer.writeRobotMemory(0, 0x20, program('move -7, (SPEED)|nop 900'), 0x20);
  await computer.writeRobotMemory(1, Io.VPLA, [42]);
  await computer.giveToRobot(2, Item.Ram);
  await computer.takeFromRobot(2, Item.Ram);
  for (let round = 0; round < 110; round++) await computer.readGameInfo();
}

/** A fork of that world, long enough for two hashes, that ends in the middle of a round. */
export function busyMatch() {
  const world = busyWorld();
  const bots = [everyRequest, everyRequest, everyRequest];
  return playMatch({ world, bots, names: NAMES, cycles: world.cycle + 9000 });
}
