// A sparring partner whose robots run no program: the computer steers them, a request at a time.
import { readSensors, type Sensors } from '@bw/bots';
import { type Bot, type Computer, type GameInfo, Io, Item, Matter } from '@bw/server-core';

/** It sets out once nothing has come for so long. */
const QUIET_CYCLES = 25_000;
const SAFE_RANGE = 18;

interface Hunt {
  readonly computer: Computer;
  robot: number;
  side: 1 | -1;
  isOut: boolean;
  firedAt: number;
  troubledAt: number;
}

function steer({ computer, robot }: Hunt, speed: number, angle: number, tool: Item, active = 0) {
  const words = [speed, angle, angle, tool, active].map((word) => word & 0xffff);
  return computer.writeRobotMemory(robot, Io.SPEED, words);
}

async function supply(hunt: Hunt, info: GameInfo, robot: Sensors | undefined): Promise<void> {
  const { computer } = hunt;
  const isLacking = (item: Item, count = 1): boolean =>
    info.stock[item] < count && !info.orders.includes(item);
  if (robot === undefined && !info.orders.includes(Item.Robot))
    await computer.orderItem(Item.Robot);
  for (const tool of [Item.Launch, Item.Stun]) {
    if (isLacking(tool)) await computer.orderItem(tool);
    if (robot?.inZone && !robot.tools.includes(tool) && info.stock[tool] > 0)
      await computer.giveToRobot(hunt.robot, tool);
  }
  if (isLacking(Item.Missile, 16)) await computer.orderItem(Item.Missile);
  if (robot?.inZone && robot.missiles < 16 && info.stock[Item.Missile] > 0)
    await computer.giveToRobot(hunt.robot, Item.Missile);
}

/** Fires at whatever it sees, from one side or the other, one degree low. */
async function wait(hunt: Hunt, { date }: GameInfo, robot: Sensors): Promise<void> {
  const isSeen = robot.distance > SAFE_RANGE;
  if (isSeen) hunt.troubledAt = date;
  else hunt.side = hunt.side > 0 ? -1 : 1;
  const fires = isSeen && date - hunt.firedAt > 300;
  if (fires) hunt.firedAt = date;
  await steer(hunt, 0, hunt.side > 0 ? -1 : 181, Item.Launch, Number(fires));
  hunt.isOut = date - hunt.troubledAt > QUIET_CYCLES && robot.missiles === 16;
}

async function advance(hunt: Hunt, { date, width }: GameInfo, robot: Sensors): Promise<void> {
  const { side } = hunt;
  const level = side > 0 ? -1 : 181;
  const toZone = width / 2 - Math.abs(robot.x);
  const isZone = Math.abs(toZone - 5 - robot.distance) <= 4;
  const range = isZone ? 0 : robot.distance;
  if (toZone < 20) {
    const isBorn = robot.distance <= 7 && robot.touch === Matter.Robot;
    await steer(hunt, toZone > 13 ? side * 10 : 0, level, Item.Stun, 1);
    if (isBorn || (await readSensors(hunt.computer, hunt.robot).then(isTouchingRobot))) return;
    await steer(hunt, 0, 90, Item.Stun, 1);
  } else if (robot.missiles === 0) {
    hunt.isOut = !robot.inZone;
    await steer(
      hunt,
      robot.inZone ? 0 : -side * (Math.abs(robot.x) < 40 ? 10 : 42),
      level,
      Item.Launch,
    );
  } else if (range > 0 && range < SAFE_RANGE) {
    await steer(hunt, -side * 20, level, Item.Launch);
  } else {
    const fires = range > 0 && date - hunt.firedAt > 250;
    if (fires) hunt.firedAt = date;
    const isClear = range === 0 || range > 50;
    await steer(hunt, isClear ? side * 25 : 0, level, Item.Launch, Number(fires));
  }
}

function isTouchingRobot(sensors: Awaited<ReturnType<typeof readSensors>>): boolean {
  return sensors.ok && sensors.touch === Matter.Robot;
}

/** Waits at home until the attacks stop, then advances behind volleys and pins the zone. */
export const stalker: Bot = async (computer) => {
  const hunt: Hunt = { computer, robot: 0, side: 1, isOut: false, firedAt: 0, troubledAt: 0 };
  try {
    while (!computer.over) {
      const info = await computer.readGameInfo();
      if (!info.ok) continue;
      hunt.robot = info.lastRobotId ?? 0;
      const sensors = await readSensors(computer, hunt.robot);
      if (!sensors.ok) hunt.isOut = false;
      else await (hunt.isOut ? advance : wait)(hunt, info, sensors);
      if (!hunt.isOut) await supply(hunt, info, sensors.ok ? sensors : undefined);
    }
  } catch (error) {
    if (!computer.over) throw error;
  }
};
