import type { WorldEvent } from '@bw/server-core';

/** A siege that pauses for this many cycles is told again when it resumes. */
const SIEGE_PAUSE = 8400;

/** The events worth a mark on the timeline, gathered as they are found. */
export interface Story {
  /** Births and blasts. */
  readonly minor: WorldEvent[];
  /** Deaths, and the first blow of each siege. */
  readonly major: WorldEvent[];
  /** By player. */
  readonly lastSieged: number[];
  /** How many of the match's events have been looked at. */
  read: number;
}

export function createStory(): Story {
  return { minor: [], major: [], lastSieged: [], read: 0 };
}

export function readEvents(story: Story, events: readonly WorldEvent[]): void {
  for (; story.read < events.length; story.read++) {
    const event = events[story.read];
    if (event.type === 'born' || event.type === 'blast') story.minor.push(event);
    if (event.type === 'destroyed') story.major.push(event);
    if (event.type === 'hit' && event.target === 'computer') {
      const last = story.lastSieged[event.race];
      if (last === undefined || event.cycle - last > SIEGE_PAUSE) story.major.push(event);
      story.lastSieged[event.race] = event.cycle;
    }
  }
}

/** How many of some events, which are in order, happened on or before a cycle. */
export function countUpTo(events: readonly { cycle: number }[], cycle: number): number {
  let low = 0;
  for (let high = events.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (events[middle].cycle <= cycle) low = middle + 1;
    else high = middle;
  }
  return low;
}
