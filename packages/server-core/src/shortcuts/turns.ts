// Runs a rule only for those who are due. A turn that changed nothing but a counter would do the same
// on the next cycle, so the next is booked for when the counter ends, and a notice brings it forward.
// Each phase has a loop of its own, so that V8 sees one rule at each call and can inline it.
import { execute } from '@bw/r42-vm/internal';
import type { Draft, DraftComputer, Missile, Robot } from '../world/draft.ts';
import { releaseVictims } from './beams.ts';
import { type CachedDraft, cached } from './caches.ts';
import { isSupported } from './cells.ts';
import { bookEnd, reachedLimit, stopCounting } from './counters.ts';
import {
  AFTERMATH,
  ARMS,
  askAgainIn,
  beginPhase,
  bookPhase,
  bookRobot,
  FACTORIES,
  MISSILES,
  MOTORS,
  SHUTDOWNS,
  TRANSFERS,
  takeDue,
} from './schedule.ts';

type Rule<Subject> = (draft: Draft, subject: Subject) => void;

export function factoryTurns(draft: CachedDraft, rule: Rule<DraftComputer>): void {
  beginPhase(draft, FACTORIES);
  for (const computer of draft.computers) {
    stopCounting(draft, computer.makingLeft);
    rule(draft, computer);
    bookEnd(draft, computer.makingLeft);
  }
  bookPhase(draft, FACTORIES);
}

export function transferTurns(draft: CachedDraft, rule: Rule<Robot>): void {
  beginPhase(draft, TRANSFERS);
  for (let tag = takeDue(draft, TRANSFERS, 0); tag >= 0; tag = takeDue(draft, TRANSFERS, tag + 1)) {
    const robot = draft.robotsByTag[tag];
    stopCounting(draft, robot.transferLeft);
    if (!robot.removed) rule(draft, robot);
    bookEnd(draft, robot.transferLeft);
    bookRobot(draft, TRANSFERS, tag);
  }
}

/** Gives one cycle to the processor of each robot that `isRunning`. */
export function runProcessors(draft: CachedDraft, isRunning: (robot: Robot) => boolean): void {
  draft.running ??= draft.robots.filter(isRunning).map((robot) => robot.processor);
  execute(draft.machine, draft.running, 1);
}

export function armTurns(draft: CachedDraft, rule: Rule<Robot>): void {
  beginPhase(draft, ARMS);
  for (let tag = -1; ; ) {
    tag = takeDue(draft, ARMS, tag + 1);
    if (tag < 0) break;
    const robot = draft.robotsByTag[tag];
    stopCounting(draft, robot.mountLeft);
    stopCounting(draft, robot.work);
    if (robot.victims !== undefined) releaseVictims(draft, robot);
    if (!robot.removed) rule(draft, robot);
    bookEnd(draft, robot.mountLeft.value > 0 ? robot.mountLeft : robot.work);
    bookRobot(draft, ARMS, tag);
  }
}

export function motorTurns(draft: CachedDraft, rule: Rule<Robot>): void {
  beginPhase(draft, MOTORS);
  for (let tag = -1; ; ) {
    tag = takeDue(draft, MOTORS, tag + 1);
    if (tag < 0) return;
    const robot = draft.robotsByTag[tag];
    if (robot.removed) continue;
    const { x, y } = robot;
    stopCounting(draft, robot.roll);
    stopCounting(draft, robot.fall);
    robot.obstacles = 0;
    rule(draft, robot);
    const wasFalling = cached(robot.fall).rate > 0;
    const hasMoved = robot.x !== x || robot.y !== y;
    // After a move the same counter goes on, unless the robot has gained or lost its support.
    if (hasMoved && isSupported(draft, robot) === wasFalling) askAgainIn(draft, 1);
    // A step that failed will fail again until one of its obstacles goes.
    else if (hasMoved || !reachedLimit(robot.roll))
      bookEnd(draft, wasFalling ? robot.fall : robot.roll);
    bookRobot(draft, MOTORS, tag);
  }
}

export function missileTurns(draft: CachedDraft, rule: Rule<Missile>): void {
  beginPhase(draft, MISSILES);
  for (const missile of draft.missiles) {
    stopCounting(draft, missile.age);
    rule(draft, missile);
    bookEnd(draft, missile.age);
  }
  bookPhase(draft, MISSILES);
}

export function shutdownTurns(draft: CachedDraft, rule: Rule<DraftComputer>): void {
  beginPhase(draft, SHUTDOWNS);
  for (const computer of draft.computers) rule(draft, computer);
  bookPhase(draft, SHUTDOWNS);
}

export function aftermathTurns(draft: CachedDraft, rule: Rule<Robot>): void {
  beginPhase(draft, AFTERMATH);
  for (let tag = takeDue(draft, AFTERMATH, 0); tag >= 0; tag = takeDue(draft, AFTERMATH, tag + 1)) {
    const robot = draft.robotsByTag[tag];
    if (!robot.removed) rule(draft, robot);
    bookRobot(draft, AFTERMATH, tag);
  }
}
