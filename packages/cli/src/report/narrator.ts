import { locateNote, type Note, type Replay, type WorldEvent } from '@bw/server-core';
import { describeEvent } from '@bw/viewer/internal';
import { safeText } from '@private/shell';

/** The sentence for an event, or nothing when it is not worth one. */
type Narrator = (event: WorldEvent) => string | undefined;

/** Of each player's lost robots, a brief account tells this many. */
const LOSSES_TOLD = 3;

/** Tells the first event of each kind for each player, and the deaths. `isVerbose` tells more. */
export function createNarrator(labels: readonly string[], isVerbose: boolean): Narrator {
  const told = new Map<string, number>();
  const timesTold = (...key: unknown[]): number => {
    const times = (told.get(key.join()) ?? 0) + 1;
    told.set(key.join(), times);
    return times;
  };

  const isOnComputer = (event: WorldEvent): boolean =>
    'target' in event && event.target === 'computer';

  function isNews(event: WorldEvent): boolean {
    const { type, race, id } = event;
    if (type === 'destroyed')
      return isVerbose || isOnComputer(event) || timesTold(type, race) <= LOSSES_TOLD;
    if (event.type !== 'hit') return timesTold(type, race, isVerbose ? id : undefined) === 1;
    if (isOnComputer(event)) return timesTold('siege', race, event.by) === 1;
    return isVerbose && timesTold(type, race, id, event.cause, event.by) === 1;
  }

  return (event) => {
    if (!isNews(event)) return undefined;
    const place = isVerbose && !isOnComputer(event) ? ` at (${event.x}, ${event.y})` : '';
    return describeEvent(event, labels) + place;
  };
}

/** One line, safe for a terminal if `author` is. The place is on the map, as those of events are. */
export function describeNote(replay: Replay, note: Note, author: string): string {
  const place = locateNote(replay, note);
  return `${author} notes${place ? ` at (${place.x}, ${place.y})` : ''}: ${safeText(note.text)}`;
}
