// Bringing an attacker home, to be rearmed or given another role.

import { Item } from '@bw/server-core';
import { halt } from '../crew/robot.ts';
import { type Campaign, command, HOME, type Robot } from './campaign.ts';
import { distance } from './chart.ts';
import { canMakeWay, HOME_RANGE, toZone } from './defence.ts';
import { dismiss } from './duties.ts';
import { follow, SITE } from './legs.ts';
import { PIONEER, TROOPER } from './orders.ts';
import type { Route } from './route.ts';
import { canArm, rearm } from './supplies.ts';

/** From there, it needs no route to the zone. */
export function isInHall({ x, y }: Robot): boolean {
  return y === 0 && Math.abs(x) < SITE;
}

function isJustOutside({ chart }: Campaign, robot: Robot): boolean {
  const away = distance(chart, HOME, robot);
  return away >= HOME_RANGE && away < 2 * HOME_RANGE;
}

/** The guards must make way for it first. */
export async function comeHome(campaign: Campaign, robot: Robot, route: Route): Promise<void> {
  if (isInHall(robot))
    return command(campaign, robot, campaign.berth ? {} : toZone(robot, campaign.front));
  if (isJustOutside(campaign, robot) && campaign.guards.length > 1 && !canMakeWay(campaign)) {
    robot.advancedAt = campaign.info.date;
    if (robot.report !== 'done') await command(campaign, robot, { facing: campaign.front });
  } else if (route.length > 1) await follow(campaign, robot, route);
}

export async function refit(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, needsPioneer, info } = campaign;
  robot.advancedAt = info.date;
  robot.visited.clear();
  const role = needsPioneer ? PIONEER : TROOPER;
  if (role !== robot.role) {
    if (campaign.berth) return command(campaign, robot, {});
    await halt(computer, robot.id);
    for (let left = robot.missiles; left > 0; left--)
      await computer.takeFromRobot(robot.id, Item.Missile);
    robot.role = role;
    robot.duty = role === PIONEER ? 'attack' : 'return';
    campaign.berth = { id: robot.id, role, sticks: 1 };
    return;
  }
  if (role === TROOPER && !canArm(campaign, robot)) {
    // It would be in the way of the guards, who earn energy by firing at metal.
    if (campaign.guards.length > 1) return dismiss(campaign, robot, 'there is nothing to arm it');
    robot.duty = 'guard';
    return;
  }
  await command(campaign, robot, {});
  if (await rearm(campaign, robot)) robot.duty = 'attack';
}
