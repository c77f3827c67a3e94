// A robot that waits or is stuck goes round one loop again and again, and changes nothing. So now and
// then a robot is recorded until its memory comes back to what it was. It then sleeps until something
// that it reads may change, and catches up by running the last part of a lap on the recorded readings.
import { blockEnd, blockStart, execute } from '@bw/r42-vm/internal';
import { offsetX, ROBOT_RADIUS } from '@bw/terrain/internal';
import { ARMS, summon } from './agenda.ts';
import { type CachedDraft, type CachedRobot, cached, type Loop } from './caches.ts';
import { valueAt } from './counters.ts';
import { lastChangeAt } from './sight.ts';

const LONGEST_LAP = 512;
/** A larger memory is not worth copying. */
const MOST_STICKS = 8;
/** A recording slows its robot, so a crowd of busy ones must not all pay for that. */
const MOST_RECORDINGS = 2;
/** The pause between two recordings grows for as long as they do not pay. */
export const SHORTEST_PAUSE = 64;
const LONGEST_PAUSE = 8192;
const TIP_REACH = ROBOT_RADIUS + 1;

function without(loops: readonly Loop[], loop: Loop): Loop[] {
  return loops.filter((other) => other !== loop);
}

function recordArm({ executedTo }: CachedDraft, { robot, work, targets }: Loop): void {
  work.push(valueAt(robot.work, executedTo));
  targets.push(robot.target);
}

/** Into the same array each time, since allocating one costs more than most recordings. */
function copyWords({ machine }: CachedDraft, robot: CachedRobot): Uint16Array {
  const words = machine.words.subarray(blockStart(robot.processor), blockEnd(robot.processor));
  if (robot.wordsCopy?.length !== words.length) robot.wordsCopy = new Uint16Array(words.length);
  robot.wordsCopy.set(words);
  return robot.wordsCopy;
}

/** Just before the processors run. */
export function recordIfDue(draft: CachedDraft, robot: CachedRobot): void {
  const { processor } = robot;
  if (draft.cycle < robot.recordAt || draft.recordings.length === MOST_RECORDINGS) return;
  if (robot.mountLeft.value > 0 || processor.sticks > MOST_STICKS) return;
  // Where things are moving, it would soon be disturbed.
  if (draft.cycle - lastChangeAt(draft, robot.x, robot.y) < SHORTEST_PAUSE) return;
  robot.loop = {
    robot,
    lap: 0,
    start: draft.executedTo,
    caughtUpTo: draft.executedTo,
    pc: processor.pc,
    wait: processor.wait,
    words: copyWords(draft, robot),
    differing: 0,
    readings: [],
    nextReading: 0,
    isReplaying: false,
    drivesArm: false,
    armActed: false,
    work: [],
    targets: [],
    reachX: TIP_REACH,
    reachY: TIP_REACH,
  };
  recordArm(draft, robot.loop);
  draft.loops = [...draft.loops, robot.loop];
  draft.recordings = [...draft.recordings, robot.loop];
}

export function isAsleep({ loop }: CachedRobot): boolean {
  return loop !== undefined && loop.lap > 0;
}

/** The word that differed last time, such as a loop's own counter, is tried first. */
function hasSameWords(draft: CachedDraft, loop: Loop): boolean {
  const { words } = draft.machine;
  const start = blockStart(loop.robot.processor);
  if (words[start + loop.differing] !== loop.words[loop.differing]) return false;
  for (let i = loop.words.length - 1; i >= 0; i--) {
    if (words[start + i] === loop.words[i]) continue;
    loop.differing = i;
    return false;
  }
  return true;
}

function isBackAtStart(draft: CachedDraft, loop: Loop): boolean {
  const { robot, work, targets } = loop;
  if (robot.processor.pc !== loop.pc || robot.processor.wait !== loop.wait) return false;
  const isSameArm = work.at(-1) === work[0] && (work[0] === 0 || targets.at(-1) === targets[0]);
  return (isSameArm || !loop.drivesArm) && hasSameWords(draft, loop);
}

/** An arm that the loop drives sleeps with it, so nobody else must be able to tell what it does. */
function canSleep(draft: CachedDraft, { robot, drivesArm, armActed }: Loop): boolean {
  return !drivesArm || !(armActed || draft.rules.tools[robot.tool]?.beam);
}

/** Just before the processors run: notes the last cycle, and puts to sleep those that did a lap. */
export function recordCycle(draft: CachedDraft): void {
  for (const loop of draft.recordings) {
    recordArm(draft, loop);
    const cycles = draft.executedTo - loop.start;
    const isLap = isBackAtStart(draft, loop);
    if (isLap && canSleep(draft, loop)) {
      loop.lap = cycles;
      loop.caughtUpTo = draft.executedTo;
      draft.recordings = without(draft.recordings, loop);
      draft.nextReview = 0;
    } else if (isLap || cycles === LONGEST_LAP) {
      endLoop(draft, loop.robot);
    }
  }
}

/** Brings a sleeping robot up to date. It sleeps on. */
export function catchUp(draft: CachedDraft, robot: CachedRobot): void {
  const { loop } = robot;
  if (loop === undefined || loop.lap === 0) return;
  loop.isReplaying = true;
  execute(draft.machine, [robot.processor], (draft.executedTo - loop.caughtUpTo) % loop.lap);
  loop.isReplaying = false;
  loop.caughtUpTo = draft.executedTo;
  robot.lookedAt = -1;
  if (!loop.drivesArm) return;
  const workedTo = robot.tag > draft.armInTurn ? draft.executedTo - 1 : draft.executedTo;
  const moment = (workedTo - loop.start) % loop.lap;
  cached(robot.work).value = loop.work[moment];
  cached(robot.work).rate = 0;
  robot.target = loop.targets[moment];
  robot.tip.index = 0;
}

export function replayReading(loop: Loop): number {
  if (loop.nextReading === loop.readings.length) loop.nextReading = 0;
  return loop.readings[loop.nextReading++];
}

/** Wakes a robot, or gives up its recording. */
export function endLoop(draft: CachedDraft, robot: CachedRobot): void {
  const { loop } = robot;
  if (loop === undefined) return;
  if (loop.lap === 0) {
    draft.recordings = without(draft.recordings, loop);
  } else {
    catchUp(draft, robot);
    draft.nextReview = 0;
    if (loop.drivesArm) summon(draft, ARMS, robot);
  }
  const paid = loop.lap > 0 && draft.cycle - loop.start > 2 * loop.lap + SHORTEST_PAUSE;
  robot.recordPause = paid ? SHORTEST_PAUSE : Math.min(4 * robot.recordPause, LONGEST_PAUSE);
  robot.recordAt = draft.cycle + robot.recordPause;
  robot.loop = undefined;
  draft.loops = without(draft.loops, loop);
}

/** Ends the loops that may sense something within `reach` of a pixel. */
export function endLoopsNear(draft: CachedDraft, x: number, y: number, reach: number): void {
  for (const { robot, reachX, reachY } of draft.loops) {
    const isNear =
      Math.abs(robot.y - y) <= reachY + reach &&
      Math.abs(offsetX(robot.x, x, draft.ground.width)) <= reachX + reach;
    if (isNear) endLoop(draft, robot);
  }
}
