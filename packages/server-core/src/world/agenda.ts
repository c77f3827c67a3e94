// Which robots need a turn in a phase, and on which cycle, so that the others are never visited. A
// turn that was not needed is harmless, so nothing is ever struck out.

/** How many cycles ahead a turn can be booked. A later one is booked early, and books again. */
const SLOTS = 64;
const SUMMONED = SLOTS;

/** What a turn gives in place of a delay when it needs no other until it is summoned. */
export const UNTIL_SUMMONED = 0;
export const NEXT_CYCLE = 1;

/** Sets of robots, a bit for each tag: one set for each coming cycle, and one for the summoned. */
export type Agenda = Int32Array;

function wordOf(tag: number, slot: number): number {
  return (tag >> 5) * (SLOTS + 1) + slot;
}

export function openAgenda(robots: number): Agenda {
  return new Int32Array(wordOf(robots, SLOTS + 1));
}

export function book(agenda: Agenda, tag: number, cycle: number, delay: number): void {
  if (delay === UNTIL_SUMMONED) return;
  agenda[wordOf(tag, (cycle + Math.min(delay, SLOTS - 1)) & (SLOTS - 1))] |= 1 << tag;
}

/** Asks for a turn in this cycle if the phase has not passed the robot yet, or else in the next. */
export function summon(agenda: Agenda, tag: number): void {
  agenda[wordOf(tag, SUMMONED)] |= 1 << tag;
}

/** Takes out the first tag from `first`, and below `end`, that is due on this cycle; or gives -1. */
export function takeDue(agenda: Agenda, cycle: number, first: number, end: number): number {
  for (let from = first; from < end; from = (from | 31) + 1) {
    const booked = wordOf(from, cycle & (SLOTS - 1));
    const summoned = wordOf(from, SUMMONED);
    const due = (agenda[booked] | agenda[summoned]) & (-1 << from);
    if (due === 0) continue;
    const lowest = due & -due;
    agenda[booked] &= ~lowest;
    agenda[summoned] &= ~lowest;
    return (from & ~31) + 31 - Math.clz32(lowest);
  }
  return -1;
}
