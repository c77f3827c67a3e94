import type { Cause, HarmEvent, RobotEvent } from '../events.ts';
import type { Draft, DraftComputer } from './draft.ts';
import type { Robot } from './robot.ts';

export function announce(
  draft: Draft,
  type: RobotEvent['type'],
  { race, id, x, y }: Pick<RobotEvent, 'race' | 'id' | 'x' | 'y'>,
): void {
  draft.listener?.({ type, cycle: draft.cycle, race, id, x, y });
}

function announceHarm(draft: Draft, harm: Omit<HarmEvent, 'type' | 'cycle'>, fatal: boolean): void {
  if (harm.damage > 0) draft.listener?.({ type: 'hit', cycle: draft.cycle, ...harm });
  if (fatal) draft.listener?.({ type: 'destroyed', cycle: draft.cycle, ...harm, damage: 0 });
}

/** Health stops at 0, and the last point earns the kill. The robot acts until the last phase. */
export function hurtRobot(
  draft: Draft,
  robot: Robot,
  points: number,
  cause: Cause,
  by?: DraftComputer,
): void {
  if (robot.health === 0) return;
  const damage = Math.min(points, robot.health);
  robot.health -= damage;
  draft.eventful = true;
  const fatal = robot.health === 0;
  if (fatal && by !== undefined && by !== robot.owner && !robot.owner.dead)
    by.state.robotsDestroyed++;
  const { race, id, x, y } = robot;
  announceHarm(
    draft,
    {
      target: 'robot',
      race,
      id,
      x,
      y,
      cause,
      by: by?.race,
      damage: cause === 'suicide' ? 0 : damage,
    },
    fatal,
  );
}

/** Takes one point, as only a stun ray can. */
export function hurtComputer(
  draft: Draft,
  { state, race, casing }: DraftComputer,
  by: DraftComputer,
): void {
  if (state.health === 0) return;
  state.health--;
  draft.eventful = true;
  by.state.computerDamage++;
  if (state.health === 0) by.state.computersDestroyed++;
  const x = (casing.x + (casing.width >> 1)) % draft.ground.width;
  const y = casing.y + (casing.height >> 1);
  announceHarm(
    draft,
    { target: 'computer', race, id: undefined, x, y, cause: 'stun', by: by.race, damage: 1 },
    state.health === 0,
  );
}
