// A sparring bot that plays for the tie-break on working robots.
import { type Bot, type Computer, Io, Item } from '@bw/server-core';
import { turret } from './programs.ts';

export interface CamperOptions {
  /** The bot that plays until the last cycles. */
  readonly defender?: Bot;
  /** How long before the end it starts to buy robots. */
  readonly lastCycles?: number;
}

/** Orders robots until the match ends, and rolls each out of the zone, left and right by turns. */
async function buyRobots(computer: Computer): Promise<void> {
  let moved: number | undefined;
  while (!computer.over) {
    const info = await computer.readGameInfo();
    if (!info.ok) return;
    if (info.orders.length < 2) await computer.orderItem(Item.Robot);
    if (info.lastRobotId === undefined || info.lastRobotId === moved) continue;
    moved = info.lastRobotId;
    await computer.writeRobotMemory(moved, 0, [0], 0);
    await computer.writeRobotMemory(moved, Io.SPEED, [moved % 2 ? 42 : -42 & 0xffff]);
  }
}

/** Keeps a gunner at home, never attacks, and buys bare robots just before time is up. */
export function camper({ defender = turret, lastCycles = 10_000 }: CamperOptions = {}): Bot {
  return async (computer) => {
    const readGameInfo: Computer['readGameInfo'] = async () => {
      const info = await computer.readGameInfo();
      if (info.ok && info.cycles - info.date < lastCycles) await buyRobots(computer);
      return info;
    };
    await defender(Object.create(computer, { readGameInfo: { value: readGameInfo } }));
  };
}
