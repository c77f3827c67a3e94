import { Material } from '@bw/terrain';
import { HAMMER_DAMAGE, HAMMER_HIT_CYCLES } from '../rules.ts';
import type { Draft, Robot, Tool } from '../world/draft.ts';
import { byRobot, hurtRobot } from '../world/harm.ts';
import { tipOf } from '../world/rays.ts';
import { robotKey } from '../world/robot.ts';
import { materialOn, mine, robotOn } from '../world/scene.ts';
import { loseWork, workOn } from './work.ts';

function hammer(draft: Draft, robot: Robot): void {
  const tip = tipOf(draft, robot);
  const victim = robotOn(draft, tip);
  if (materialOn(draft, tip) === Material.Metal) {
    const target = 1 + tip.y * draft.ground.width + tip.x;
    if (!workOn(draft, robot, target, draft.rules.timings.dig)) return;
    loseWork(robot);
    mine(draft, tip, robot.owner);
  } else if (victim !== undefined) {
    const target = -robotKey(victim.race, victim.id);
    if (workOn(draft, robot, target, HAMMER_HIT_CYCLES))
      hurtRobot(draft, victim, HAMMER_DAMAGE, 'hammer', byRobot(robot));
  } else {
    loseWork(robot);
  }
}

/** Digs the metal at the tip, or wears down the robot there. */
export const jackhammer: Tool = { work: hammer, needsContact: true, beam: undefined };
