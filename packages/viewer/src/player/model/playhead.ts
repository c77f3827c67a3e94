import {
  createSeeker,
  extendSeeker,
  type Replay,
  Rules,
  type Seeker,
  seekTowards,
  type World,
} from '@bw/server-core';

/** What a frame may spend on playing the replay. Where frames are slow anyway, it gets half of each. */
const BUDGET_MS = 10;
const LONGEST_BUDGET_MS = 40;
/** Each hop opens and seals a world, which costs more than a shorter one would play. */
const SHORTEST_HOP = 20 * Rules.RoundCycles;
const LONGEST_HOP = 400 * Rules.RoundCycles;
/** How often a long jump shows where it has got to. Drawing takes time from the jump. */
const GLIMPSE_MS = 400;
/** A live match comes in pieces. Staying this far behind makes it smooth, whatever its pace. */
const LIVE_LAG_MS = 500;

/** Where a replay is, and where it is going. It has no DOM. */
export interface Playhead {
  /** The world to show. It trails `target` during a long jump. */
  world: World;
  /** For how long `world` has been shown. */
  shownMs: number;
  /** The cycle wanted, with the fraction that playing has gathered. */
  target: number;
  /** Goes to the target. */
  cursor: Seeker;
  /** Runs ahead in spare time, to find the events and keep states for later jumps. */
  scout: Seeker;
  /** The cycles played between two looks at the clock. It adapts to the match and the machine. */
  hop: number;
  playing: boolean;
  speed: number;
  /** Whether more of the match is to come. */
  live: boolean;
  /** Whether to keep up with the latest cycle, in place of playing at `speed`. */
  keepingUp: boolean;
}

export function createPlayhead(replay: Replay): Playhead {
  const seeker = createSeeker(replay);
  return {
    world: seeker.world,
    target: seeker.world.cycle,
    cursor: seeker,
    scout: seeker,
    shownMs: 0,
    hop: SHORTEST_HOP,
    playing: false,
    speed: 1,
    live: false,
    keepingUp: false,
  };
}

export function targetCycle({ target }: Playhead): number {
  return Math.floor(target);
}

/** A replay that disagrees with itself may be over before its last cycle. */
function stands({ cycle, over }: World, wanted: number): boolean {
  return cycle === wanted || (over && cycle < wanted);
}

export function isSeeking(head: Playhead): boolean {
  return !stands(head.world, targetCycle(head));
}

export function isAtEnd(head: Playhead): boolean {
  return !head.live && stands(head.world, head.scout.replay.lastCycle);
}

function isScouting({ scout }: Playhead): boolean {
  return scout.reached < scout.replay.lastCycle;
}

/** Whether another frame has anything to do. */
export function isBusy(head: Playhead): boolean {
  return head.playing || isSeeking(head) || isScouting(head);
}

export function goTo(head: Playhead, cycle: number): void {
  const { start, lastCycle } = head.scout.replay;
  head.target = Math.max(start.cycle, Math.min(lastCycle, cycle));
  head.keepingUp = false;
  if (head.scout.reached > head.cursor.reached) head.cursor = head.scout;
}

/** From the end, it starts again. */
export function play(head: Playhead): void {
  if (!head.live && head.target >= head.scout.replay.lastCycle) goTo(head, 0);
  head.playing = true;
}

export function pause(head: Playhead): void {
  // While it catches up with a live match, the target may be far ahead of the screen.
  if (head.playing && head.keepingUp) goTo(head, head.world.cycle);
  head.playing = false;
}

export function keepUp(head: Playhead): void {
  goTo(head, head.scout.replay.lastCycle);
  head.playing = true;
  head.keepingUp = true;
}

export function extend(head: Playhead, longer: Replay, live: boolean): void {
  head.scout = extendSeeker(head.scout, longer);
  head.cursor = extendSeeker(head.cursor, longer);
  head.live = live;
}

function moveTarget(head: Playhead, elapsedMs: number): void {
  const { lastCycle } = head.scout.replay;
  const atSpeed = (Rules.CyclesPerSecond * elapsedMs) / 1000;
  const step = head.keepingUp
    ? Math.max(atSpeed / 2, ((lastCycle - head.target) * elapsedMs) / LIVE_LAG_MS)
    : atSpeed * head.speed;
  head.target = Math.min(lastCycle, head.target + step);
}

function hop(head: Playhead, seeker: Seeker, cycle: number, now: () => number): Seeker {
  const before = now();
  const next = seekTowards(seeker, cycle, head.hop);
  const took = now() - before;
  const wasWhole = next.world.cycle !== cycle;
  if (took > BUDGET_MS) head.hop = Math.max(SHORTEST_HOP, Math.floor(head.hop / 2));
  else if (took < BUDGET_MS / 2 && wasWhole) head.hop = Math.min(LONGEST_HOP, head.hop * 2);
  return next;
}

/** A jump back starts from a state before its target, which is only worth showing if it is nearer. */
function showCursor(head: Playhead, elapsedMs: number): void {
  const { world } = head.cursor;
  const wanted = targetCycle(head);
  head.shownMs += elapsedMs;
  const isDue = head.playing || stands(world, wanted) || head.shownMs >= GLIMPSE_MS;
  if (isDue && Math.abs(world.cycle - wanted) < Math.abs(head.world.cycle - wanted))
    Object.assign(head, { world, shownMs: 0 });
}

/** One frame's work, which stops when its time is spent. `now` is a clock in milliseconds. */
export function tick(head: Playhead, elapsedMs: number, now: () => number): void {
  const deadline = now() + Math.max(BUDGET_MS, Math.min(LONGEST_BUDGET_MS, elapsedMs / 2));
  // A machine that cannot keep the speed plays slower, and never builds up a debt.
  if (head.playing && !isSeeking(head)) moveTarget(head, elapsedMs);
  const wanted = targetCycle(head);
  while (!stands(head.cursor.world, wanted)) {
    head.cursor = hop(head, head.cursor, wanted, now);
    if (now() >= deadline) break;
  }
  showCursor(head, elapsedMs);
  if (head.cursor.reached >= head.scout.reached) head.scout = head.cursor;
  while (isScouting(head) && now() < deadline) {
    head.scout = hop(head, head.scout, head.scout.replay.lastCycle, now);
  }
  if (isAtEnd(head) && !isSeeking(head)) head.playing = false;
}
