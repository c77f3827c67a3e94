import { readFileSync } from 'node:fs';
import { assemble, link, type R42Object } from '@bw/r42-asm';
import { type Bot, type ComputerResponse, Io, Item } from '@bw/server-core';

const source = readFileSync(new URL('fixtures/caller.s', import.meta.url));
export const PROGRAM = (assemble(source) as { object: R42Object }).object;

/**
 * The twin of `play` in fixtures/probe.c and probe.pas. It makes every kind of request, and writes a
 * digest of all the answers to a robot, so that one byte read wrongly changes the final hash.
 */
export const strategy: Bot = async (computer) => {
  let digest = 0;
  const mix = (value: number) => {
    digest = (digest * 31 + value) & 0xffff;
  };
  const note = async (call: () => Promise<ComputerResponse>) => {
    if (!computer.over) mix(Number((await call()).ok));
  };
  let ready = 0;
  for (const item of [Item.Hammer, Item.Stun, Item.Ram, Item.Robot, 200, Item.Robot])
    await note(() => computer.orderItem(item));
  while (!computer.over) {
    const info = await computer.readGameInfo();
    if (!info.ok) return;
    const { date, health, energy, itemBuilt, lastRobotId = 255, sos = 255 } = info;
    for (const value of [date >>> 16, date & 0xffff, health, energy, itemBuilt, lastRobotId, sos])
      mix(value);
    if (lastRobotId === ready) {
      for (const item of [Item.Hammer, Item.Stun, Item.Ram])
        await note(() => computer.giveToRobot(ready, item));
      await note(() => computer.takeFromRobot(ready, Item.Ram));
      await note(() => computer.takeFromRobot(ready, Item.Launch));
      await note(() => computer.writeRobotMemory(ready, 16, link(PROGRAM, 16), 16));
      ready++;
    }
    if (sos === 255 || computer.over) continue;
    const read = await computer.readRobotMemory(sos, Io.RACE, 11);
    if (read.ok) read.words.forEach(mix);
    await note(() => computer.writeRobotMemory(sos, Io.VPLA, [digest]));
  }
};
