// A steady beam is not traced again. Its robot watches the pixels that it covered, and those whom it
// stunned stay so until its next turn.
import { offsetX } from '@bw/terrain/internal';
import type { Pixel } from '../world/draft.ts';
import type { CachedDraft, CachedRobot } from './caches.ts';
import { AFTERMATH, ARMS, wake } from './schedule.ts';

function isNear(
  draft: CachedDraft,
  robot: CachedRobot,
  x: number,
  y: number,
  reach: number,
): boolean {
  return (
    Math.abs(robot.y - y) <= reach && Math.abs(offsetX(robot.x, x, draft.ground.width)) <= reach
  );
}

export function watchBeam(draft: CachedDraft, robot: CachedRobot, steps: number): void {
  if (robot.watchedSteps === 0) draft.watchers.push(robot);
  robot.watchedSteps = Math.max(robot.watchedSteps, steps);
}

/** Wakes the arms whose beam may come within `reach` of a pixel. They watch it no longer. */
export function wakeWatchers(draft: CachedDraft, x: number, y: number, reach: number): void {
  const { watchers } = draft;
  for (let i = watchers.length - 1; i >= 0; i--) {
    const robot = watchers[i];
    if (!isNear(draft, robot, x, y, robot.watchedSteps + reach)) continue;
    robot.watchedSteps = 0;
    watchers[i] = watchers[watchers.length - 1];
    watchers.pop();
    wake(draft, ARMS, robot);
  }
}

export function holdVictim(draft: CachedDraft, robot: CachedRobot, victim: CachedRobot): void {
  robot.victims ??= [];
  robot.victims.push(victim);
  victim.stunners++;
  wake(draft, AFTERMATH, victim);
}

/** Before a turn of the arm, which may or may not stun them again. */
export function releaseVictims(draft: CachedDraft, robot: CachedRobot): void {
  for (const victim of robot.victims ?? []) {
    victim.stunners--;
    wake(draft, AFTERMATH, victim);
  }
  robot.victims = undefined;
}

/** False only if no beam can be on a pixel. */
export function mayBeBeamed(draft: CachedDraft, { x, y }: Pixel): boolean {
  const carriers = beamCarriers(draft);
  for (let i = 0; i < carriers.length; i++) {
    if (isNear(draft, carriers[i], x, y, beamRange(draft, carriers[i]))) return true;
  }
  return false;
}

/** How far its beam could reach, or 0. */
export function beamRange(draft: CachedDraft, robot: CachedRobot): number {
  return draft.rules.tools[robot.tool]?.beam?.range ?? 0;
}

export function beamCarriers(draft: CachedDraft): readonly CachedRobot[] {
  draft.beamCarriers ??= draft.robots.filter(({ tool }) => draft.rules.tools[tool]?.beam);
  return draft.beamCarriers;
}
