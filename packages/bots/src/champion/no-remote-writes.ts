// Matches without remote writes, where orders reach only the zone.

import { type Campaign, command, type Robot } from './campaign.ts';
import { RADIUS } from './chart.ts';
import { RESERVE, rearm } from './supplies.ts';

/** A column that no map has. */
const NOWHERE = 2 * 1024;

/** An attacker gets one order for the whole way, and comes back to rearm. */
export async function leadFromZone(campaign: Campaign, robot: Robot): Promise<void> {
  const { front } = campaign;
  robot.duty = 'attack';
  if (!(await rearm(campaign, robot)) || robot.missiles < RESERVE)
    return command(campaign, robot, {});
  const holdsFire = campaign.attackers.some((other) => other !== robot);
  const far = { goal: NOWHERE, depth: NOWHERE, reach: NOWHERE };
  await command(campaign, robot, {
    ...far,
    way: front,
    facing: front,
    reserve: RESERVE,
    holdsFire,
  });
}

/** The guard cannot be told to turn round, so the robot in the zone must deal with a besieger. */
export function repelFromZone(campaign: Campaign, robot: Robot): Promise<void> {
  const intruder = robot.survey?.sightings.find(
    ({ angle, range }) => angle % 180 === 0 && range < 6 * RADIUS,
  );
  const goal = intruder ? Math.sign(robot.x - intruder.x) * (RADIUS - 1) : robot.x;
  const fires = intruder && goal === robot.x;
  const wishes = fires ? ({ task: 'fire_one', goal: intruder.angle } as const) : { goal };
  return command(campaign, robot, { ...wishes, survey: true });
}
