// A steady beam is not traced again. Its robot watches the pixels that it covered, and those whom it
// stunned stay so until its next turn.
import { offsetX } from '@bw/terrain/internal';
import type { CachedDraft, CachedRobot } from './caches.ts';
import { AFTERMATH, ARMS, wake } from './schedule.ts';

export function watchBeam(draft: CachedDraft, robot: CachedRobot, steps: number): void {
  if (robot.watchedSteps === 0) draft.watchers.push(robot);
  robot.watchedSteps = Math.max(robot.watchedSteps, steps);
}

/** Wakes the arms whose beam may come within `reach` of a pixel. They watch it no longer. */
export function wakeWatchers(draft: CachedDraft, x: number, y: number, reach: number): void {
  const { watchers } = draft;
  for (let i = watchers.length - 1; i >= 0; i--) {
    const robot = watchers[i];
    const near = robot.watchedSteps + reach;
    if (Math.abs(robot.y - y) > near) continue;
    if (Math.abs(offsetX(robot.x, x, draft.ground.width)) > near) continue;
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

export function beamCarriers(draft: CachedDraft): readonly CachedRobot[] {
  draft.beamCarriers ??= draft.robots.filter(({ tool }) => draft.rules.tools[tool]?.beam);
  return draft.beamCarriers;
}
