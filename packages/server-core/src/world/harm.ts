// Harm, who gets the credit, and the events that tell of it.
import type { Cause, HarmEvent, RobotEvent } from '../events.ts';
import { holdVictim } from '../shortcuts/beams.ts';
import { cached } from '../shortcuts/caches.ts';
import { noticeRunning } from '../shortcuts/notices.ts';
import { AFTERMATH, SHUTDOWNS, wake, wakePhase } from '../shortcuts/schedule.ts';
import type { Draft, DraftComputer, Robot } from './draft.ts';

/** Who did harm: a player, and the robot and the missile if there were any. */
export interface Attacker extends Pick<HarmEvent, 'byId' | 'launch'> {
  readonly by: number | undefined;
}

const NOBODY: Attacker = { by: undefined };

export function byRobot({ race, id }: Robot): Attacker {
  return { by: race, byId: id };
}

export function announce(draft: Draft, event: Omit<RobotEvent, 'cycle'>): void {
  const { type, ...rest } = event;
  draft.listener?.({ type, cycle: draft.cycle, ...rest });
}

export function announceRobot(
  draft: Draft,
  type: RobotEvent['type'],
  { race, id, x, y }: Robot,
): void {
  announce(draft, { type, race, id, x, y });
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
  attacker: Attacker = NOBODY,
): void {
  if (robot.health === 0) return;
  const { race, id, x, y } = robot;
  const { by } = attacker;
  const lost = Math.min(points, robot.health);
  const fatal = lost === robot.health;
  cached(robot).health -= lost;
  wake(cached(draft), AFTERMATH, cached(robot));
  if (fatal && by !== undefined && by !== race && !robot.owner.dead)
    draft.computers[by].robotsDestroyed++;
  const damage = cause === 'suicide' ? 0 : lost;
  if (draft.listener)
    announceHarm(draft, { target: 'robot', race, id, x, y, cause, ...attacker, damage }, fatal);
}

/** Takes one point, as only a stun ray can. */
export function drainComputer(draft: Draft, computer: DraftComputer, robot: Robot): void {
  if (computer.health === 0) return;
  const { race, casing } = computer;
  const fatal = --cached(computer).health === 0;
  wakePhase(cached(draft), SHUTDOWNS);
  robot.owner.computerDamage++;
  if (fatal) robot.owner.computersDestroyed++;
  const x = (casing.x + (casing.width >> 1)) % draft.ground.width;
  const y = casing.y + (casing.height >> 1);
  announceHarm(
    draft,
    { target: 'computer', race, id: undefined, x, y, cause: 'stun', ...byRobot(robot), damage: 1 },
    fatal,
  );
}

/** The victim `isStunned` for the rest of this cycle. */
export function stun(draft: Draft, victim: Robot, by: Robot): void {
  holdVictim(cached(draft), cached(by), cached(victim));
}

export function isStunned(robot: Robot): boolean {
  return cached(robot).stunners > 0;
}

/** Its robots never run again. */
export function killComputer(draft: Draft, computer: DraftComputer): void {
  for (const robot of draft.robots) {
    if (robot.owner === computer) noticeRunning(cached(draft), cached(robot));
  }
  cached(computer).dead = true;
}

/** Whether the fighting alone has ended the match. */
export function isDecided(computers: readonly { readonly health: number }[]): boolean {
  return computers.length > 1 && computers.filter(({ health }) => health > 0).length <= 1;
}
