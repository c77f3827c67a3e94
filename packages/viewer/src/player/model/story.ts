import type { Cause, WorldEvent } from '@bw/server-core';

/** A siege that pauses for this many cycles is told again when it resumes. */
const SIEGE_PAUSE = 8400;

const WEAPONS: Readonly<Record<Cause, string>> = {
  hammer: 'jackhammer',
  stun: 'stun ray',
  blast: 'missile',
  zone: 'creation zone',
  acid: 'acid',
  suicide: 'suicide',
};

/** The events worth a mark on the timeline, gathered as they are found. */
export interface Story {
  /** Births and blasts. */
  readonly minor: WorldEvent[];
  /** Deaths, and the first blow of each siege. */
  readonly major: WorldEvent[];
  /** By race. */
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

/** A user's text that cannot reorder what is round it. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** Namesakes are told apart by their race. */
export function teamLabels(names: readonly string[]): string[] {
  return names.map((name, race) => {
    const plain = plainText(name);
    const isClear = plain.trim() !== '' && names.indexOf(name) === names.lastIndexOf(name);
    return isClear ? plain : `${plain}#${race}`;
  });
}

/** The sentence for a major event. */
export function describeEvent(event: WorldEvent | undefined, labels: readonly string[]): string {
  if (event === undefined || !('target' in event)) return '';
  const victim = `${labels[event.race]}’s ${event.target === 'robot' ? `robot ${event.id}` : 'computer'}`;
  if (event.cause === 'suicide') return `${victim} destroys itself`;
  const owner = event.by === undefined ? '' : `${labels[event.by]}’s `;
  const fate = event.type === 'hit' ? 'comes under' : 'is destroyed by';
  return `${victim} ${fate} ${owner}${WEAPONS[event.cause]}`;
}
