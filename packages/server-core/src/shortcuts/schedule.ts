// Who needs a turn in which phase, and on which cycle, so that the others are never visited. A turn
// that was not needed is harmless, so a booking is never cancelled.
import type { CachedDraft, CachedRobot } from './caches.ts';

// Phases in which each robot has a turn of its own.
export const TRANSFERS = 0;
export const ARMS = 1;
export const MOTORS = 2;
export const AFTERMATH = 3;
const ROBOT_PHASES = 4;
// Phases that are one turn for all.
export const FACTORIES = 4;
export const MISSILES = 5;
export const SHUTDOWNS = 6;

export const ALL_PHASES: number = (2 << SHUTDOWNS) - 1;

/** How many cycles ahead a turn can be booked. A later one is booked early, and books again. */
export const SLOTS = 64;
/** One more slot holds the robots that are woken. */
const WOKEN = SLOTS;
/** The delay of a turn that needs no other until it is woken. */
export const NEVER = 0x3fffffff;

/** Each word is a set of 32 robots. */
function wordOf(phase: number, tag: number, slot: number): number {
  return (((tag >> 5) * (SLOTS + 1) + slot) * ROBOT_PHASES + phase) | 0;
}

/** A plain array, since making a typed one takes a tenth of a short call. */
export function openBookings(robots: number): number[] {
  return new Array<number>(wordOf(0, robots, SLOTS + 1)).fill(0);
}

export function makeRoomFor(draft: CachedDraft, { tag }: CachedRobot): void {
  if (wordOf(0, tag, 0) < draft.bookedRobots.length) return;
  draft.bookedRobots = openBookings(tag).map((_, word) => draft.bookedRobots[word] ?? 0);
}

export function beginCycle(draft: CachedDraft): void {
  const slot = ++draft.cycle & (SLOTS - 1);
  draft.duePhases |= draft.bookedPhases[slot];
  draft.bookedPhases[slot] = 0;
}

export function isDue(draft: CachedDraft, phase: number): boolean {
  return (draft.duePhases & (1 << phase)) !== 0;
}

export function beginPhase(draft: CachedDraft, phase: number): void {
  draft.duePhases &= ~(1 << phase);
  draft.delay = NEVER;
}

/** Asks for a phase in this cycle if it has not begun, or else in the next. */
export function wakePhase(draft: CachedDraft, phase: number): void {
  draft.duePhases |= 1 << phase;
}

/** Asks for a turn in this cycle if the phase has not passed the robot yet, or else in the next. */
export function wake(draft: CachedDraft, phase: number, { tag }: CachedRobot): void {
  draft.duePhases |= 1 << phase;
  draft.bookedRobots[wordOf(phase, tag, WOKEN)] |= 1 << tag;
}

/** Says that the turn under way would go otherwise in so many cycles. */
export function askAgainIn(draft: CachedDraft, cycles: number): void {
  if (cycles < draft.delay) draft.delay = cycles;
}

/** Ends the turn of a whole phase, and gives the slot of its next, or -1. */
export function bookPhase(draft: CachedDraft, phase: number): number {
  const { delay } = draft;
  if (delay === NEVER) return -1;
  draft.delay = NEVER;
  const slot = (draft.cycle + Math.min(delay, SLOTS - 1)) & (SLOTS - 1);
  draft.bookedPhases[slot] |= 1 << phase;
  return slot;
}

/** Ends the turn of a robot. */
export function bookRobot(draft: CachedDraft, phase: number, tag: number): void {
  const slot = bookPhase(draft, phase);
  if (slot >= 0) draft.bookedRobots[wordOf(phase, tag, slot)] |= 1 << tag;
}

/** Takes out the first robot from the tag `first` that is due, and gives its tag, or -1. */
export function takeDue(draft: CachedDraft, phase: number, first: number): number {
  const { bookedRobots } = draft;
  for (let from = first; from < draft.robotsByTag.length; from = (from | 31) + 1) {
    const booked = wordOf(phase, from, draft.cycle & (SLOTS - 1));
    const woken = wordOf(phase, from, WOKEN);
    const due = (bookedRobots[booked] | bookedRobots[woken]) & (-1 << from);
    if (due === 0) continue;
    const lowest = due & -due;
    bookedRobots[booked] &= ~lowest;
    bookedRobots[woken] &= ~lowest;
    return (from & ~31) + 31 - Math.clz32(lowest);
  }
  return -1;
}
