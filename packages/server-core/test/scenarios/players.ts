import { Io, Item } from '@bw/server-core';
import { anyAngle, anyProgram, anySpeed } from './robot-programs.ts';

const TOOLS = [Item.Build, Item.Hammer, Item.Stun, Item.Launch];

const write = (robot, address, words, pc = undefined) => ({
  type: 'writeRobotMemory',
  ...{ robot, address, words, pc },
});

function anyRequest(dice, robot) {
  const { int, pick, oneIn } = dice;
  const item = int(0, 8);
  return pick(
    () => ({ type: 'readGameInfo' }),
    () => ({ type: 'orderItem', item }),
    () => ({ type: pick('giveToRobot', 'takeFromRobot'), robot, item }),
    () => ({ type: 'readRobotMemory', robot, address: pick(0, 0xfe00, 0xffff), count: 270 }),
    () => ({ type: 'readRobotMemory', robot, address: Io.RACE, count: 12 }),
    () => write(robot, Io.SPEED, [pick(0, anySpeed(dice)), anyAngle(dice), anyAngle(dice)]),
    () => write(robot, Io.TOOL, [int(0, 5), pick(0, 1, 1)]),
    () => write(robot, pick(Io.SOS, Io.VPLA, Io.TURNS, Io.PC, 0x1f0, Io.RACE), [int(0, 9)]),
    () => write(robot, 0, [], pick(0, 0x80, Io.DISTANCE, 0xffff)),
    () => write(robot, Io.ALIVE, [oneIn(6) ? 0 : 2]),
    () => write(robot, 0, anyProgram(dice, [pick(...TOOLS), pick(...TOOLS)]), 0),
  )();
}

function equip({ pick, oneIn, times }, robot) {
  const first = pick(...TOOLS, Item.Stun);
  const tools = [first, pick(...TOOLS.filter((tool) => tool !== first))];
  const parts = [
    ...tools.slice(0, pick(1, 1, 2)),
    ...(first === Item.Launch ? times(1, 4, () => Item.Missile) : []),
    ...(oneIn(5) ? [Item.Ram] : []),
  ];
  const requests = parts.flatMap((item) => [
    { type: 'orderItem', item },
    { type: 'giveToRobot', robot, item },
  ]);
  if (oneIn(5)) requests.push({ type: 'takeFromRobot', robot, item: pick(...parts) });
  return { tools, parts, requests };
}

/** A player that looks at the model, keeps making armed robots, and meddles with them at random. */
export function createPlayer(dice, model, race) {
  const computer = model.computers[race];
  const plans = new Map();
  const queue = [];
  const spendthrift = dice.oneIn(8);

  function plan() {
    for (const { id, transfers } of model.robots.filter(({ owner }) => owner === computer)) {
      const known = plans.get(id);
      if (known === undefined) {
        plans.set(id, equip(dice, id));
        queue.push(...plans.get(id).requests, { type: 'orderItem', item: Item.Robot });
      } else if (!known.programmed && (transfers.length === 0 || dice.oneIn(12))) {
        known.programmed = true;
        if (dice.oneIn(4))
          queue.push({ type: 'takeFromRobot', robot: id, item: known.parts.at(-1) });
        queue.push(write(id, 0, anyProgram(dice, known.tools), 0));
      }
    }
    if (spendthrift && computer.born > 1 && computer.energy >= 20)
      queue.push(...dice.times(9, 9, () => ({ type: 'orderItem', item: dice.pick(3, 5, 7, 7) })));
    if (queue.length > 0) return;
    const robot = dice.oneIn(20) ? 255 : dice.int(0, computer.born);
    queue.push(dice.oneIn(2) ? anyRequest(dice, robot) : { type: 'readGameInfo' });
  }

  queue.push({ type: 'orderItem', item: Item.Robot });
  return {
    /** One request. */
    next() {
      if (queue.length === 0) plan();
      return queue.shift();
    },
    /** All that it has in mind. */
    burst() {
      plan();
      return queue.splice(0);
    },
  };
}
