// A trooper that pins an enemy closes its side, to both players.

import { Rules } from '@bw/server-core';
import { attackersOf, type Campaign, guardsOf, HOME, isPlugged, type Robot } from './campaign.ts';
import { distance } from './chart.ts';
import { THRESHOLD } from './defence.ts';
import { dismiss } from './duties.ts';
import { letGo } from './orders.ts';
import { ARMED } from './supplies.ts';

/** A plug is left where it is. With one on each side, or relief on its way, a far one is pulled. */
export async function leadPlug(campaign: Campaign, robot: Robot): Promise<void> {
  const { computer, info, hurtAt } = campaign;
  const isShut = isPlugged(campaign, 1) && isPlugged(campaign, -1);
  const isLosing = isShut && (info.health < Rules.ComputerHealth || info.players > 2);
  const isDrained = info.date === hurtAt && Math.abs(robot.x) < THRESHOLD / 2;
  if ((isLosing || isDrained) && robot.missiles > 1) return letGo(computer, robot.id);
  if (robot.duty === 'guard') return;
  robot.duty = 'plug';
  const isReady = guardsOf(campaign).some(
    ({ x, missiles }) => robot.facing * x > THRESHOLD / 2 && missiles >= ARMED,
  );
  const isFar = distance(campaign.chart, HOME, robot) > 1.5 * THRESHOLD;
  const isFollowed = robot.facing === campaign.front && attackersOf(campaign).length > 0;
  if (isFar && (isFollowed || (isReady && isShut)))
    await dismiss(campaign, robot, 'the next trooper will take over');
}
