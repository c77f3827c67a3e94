import { assemble } from '@bw/r42-asm';
import { type Bot, Item, playMatch, type WorldEvent } from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material } from '@bw/terrain';

/** Not a multiple of any texture. The first site straddles the seam. */
export const WIDTH = 301;
export const HEIGHT = 96;
export const FLOOR = 80;

const floor = { x: 0, y: FLOOR, width: WIDTH, height: 4 };
const wall = { x: 40, y: 50, width: 20, height: FLOOR - 50 };
const ground = fillRect(
  fillRect(createTerrain({ width: WIDTH, height: HEIGHT }), floor, Material.Adamantite),
  wall,
  Material.Metal,
);
export const terrain = addSite(addSite(ground, { x: 281, y: 27 }), { x: 130, y: 27 });

export function wordsOf(source: string) {
  const assembled = assemble(`.include "ioram.i"\n${source}\n`);
  if (!assembled.ok) throw new Error(assembled.diagnostics[0].message);
  return assembled.object.words;
}

/** Makes one robot, gives it some parts, and from cycle 2,940 has it run some code once. */
export function owner(parts: Item[], code: string): Bot {
  return async (computer) => {
    for (const item of [Item.Robot, ...parts]) await computer.orderItem(item);
    for (let round = 1 + parts.length; round < 60; round++) await computer.readGameInfo();
    for (const item of parts) await computer.giveToRobot(0, item);
    for (let round = 60 + parts.length; round < 69; round++) await computer.readGameInfo();
    await computer.writeRobotMemory(0, 0, wordsOf(`${code}\nstay: jnz 1, stay`), 0);
  };
}

export const gunner = owner(
  [Item.Launch, Item.Missile],
  'move OBJ_LAUNCH, (TOOL)\nmove 1, (ACTIVE)',
);
export const stunner = owner(
  [Item.Stun],
  'move OBJ_STUN, (TOOL)\nmove 90, (ARM)\nmove 1, (ACTIVE)',
);

export async function record(bots: Bot[], cycles: number, names?: string[]) {
  const events: WorldEvent[] = [];
  const match = await playMatch({
    terrain,
    bots,
    cycles,
    names,
    onEvent: (event) => events.push(event),
  });
  return { ...match, events };
}
