// While neither computer is harmed, the ranking goes by robots destroyed and then by working
// robots. So the champion ends such a match by building as many bare robots as it can.
import { Io, ITEM_COSTS, Item, Rules } from '@bw/server-core';
import { readStatus } from '../crew/robot.ts';
import { type Campaign, command, type Robot } from './campaign.ts';
import { RADIUS } from './chart.ts';

/** The most is more than fit in a hall and the tunnels that can be blasted from it. */
const SPARE_ROBOTS = { fewest: 6, most: 28 } as const;
/** The shares of the match at which it saves energy, moves its guards out, and builds. */
const STARTS = { saving: 0.5, moving: 0.9, building: 0.92 } as const;
/** How far from the zone the guards go, to leave room for the spare robots. */
export const OUTER_POST = 200;
/** How long a spare robot tries to leave the zone one way, before it tries the other. */
const TRY_CYCLES = 500;

function isTiedAfter({ info, hasBesieged }: Campaign, share: number): boolean {
  const isTied = info.players > 1 && !hasBesieged && info.health === Rules.ComputerHealth;
  return isTied && info.date > share * info.cycles;
}

/** The energy that is kept for them. It is less where a trooper alone can reach the enemy. */
export function savingsOf(campaign: Campaign): number {
  const robots = campaign.attempts.size > 0 ? SPARE_ROBOTS.most : SPARE_ROBOTS.fewest;
  return isTiedAfter(campaign, STARTS.saving) ? robots * ITEM_COSTS[Item.Robot] : 0;
}

export function startsEndgame(campaign: Campaign): boolean {
  const isQuiet = campaign.isOpposed && campaign.isCalm && !campaign.berth;
  return isQuiet && isTiedAfter(campaign, STARTS.moving);
}

/** A spare robot needs no program: it rolls out of the zone until it meets another robot. */
export async function addSpareRobot({ computer, info, nextId }: Campaign): Promise<void> {
  const { date, cycles, orders, lastRobotId: id = -1 } = info;
  if (date > STARTS.building * cycles && orders.length < 2) await computer.orderItem(Item.Robot);
  const status = id >= nextId && (await readStatus(computer, id));
  if (!status || Math.abs(status.x) > 2 * RADIUS) return;
  const speed = Math.floor(date / TRY_CYCLES) % 2 ? Rules.MaxSpeed : -Rules.MaxSpeed;
  await computer.writeRobotMemory(id, Io.SPEED, Uint16Array.of(speed));
}

/** Sends an idle robot outward, where it keeps watch in front of the spare ones. */
export async function makeRoom(campaign: Campaign, robot: Robot): Promise<void> {
  if (robot.report === 'busy') return;
  const facing = robot.x < 0 ? -1 : 1;
  await command(campaign, robot, { goal: facing * OUTER_POST, facing, refill: 0, reach: 0 });
}
