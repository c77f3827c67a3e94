import { type Bot, Item } from '@bw/server-core';

/** The host of a lone program: it builds a robot with a jackhammer and a stun ray. */
export function programBot(words: readonly number[]): Bot {
  return async (computer) => {
    for (const item of [Item.Hammer, Item.Stun, Item.Robot]) await computer.orderItem(item);
    while (!computer.over && !(await computer.giveToRobot(0, Item.Hammer)).ok);
    await computer.giveToRobot(0, Item.Stun);
    await computer.writeRobotMemory(0, 0, words, 0);
    while (!computer.over) await computer.readGameInfo();
  };
}
