import {
  type Cause,
  type HarmEvent,
  locateNote,
  type Note,
  type Replay,
  type RobotEvent,
  type WorldEvent,
} from '@bw/server-core';
import { safeText } from '@private/shell';

/** The sentence for an event, or nothing when it is not worth one. */
export type Narrator = (event: WorldEvent) => string | undefined;

/** Of each player's lost robots, a brief account tells this many. */
const LOSSES_TOLD = 3;

const WEAPONS: Readonly<Record<Cause, string>> = {
  hammer: 'jackhammer',
  stun: 'stun ray',
  blast: 'missile',
  zone: 'creation zone',
  acid: 'acid',
  suicide: 'suicide',
};

const ACTIONS: Readonly<Record<RobotEvent['type'], string>> = {
  born: 'is born',
  blast: 'sets off a missile',
  sos: 'calls for help',
};

/** Tells the first event of each kind for each player, and the deaths. `isVerbose` tells more. */
export function createNarrator(labels: readonly string[], isVerbose: boolean): Narrator {
  const told = new Map<string, number>();
  const timesTold = (...key: unknown[]): number => {
    const times = (told.get(key.join()) ?? 0) + 1;
    told.set(key.join(), times);
    return times;
  };

  function weapon({ race, by, cause }: HarmEvent): string {
    if (by === undefined) return WEAPONS[cause];
    return by === race ? `a friendly ${WEAPONS[cause]}` : `${labels[by]}'s ${WEAPONS[cause]}`;
  }

  function computerNews(event: HarmEvent): string | undefined {
    const computer = `${labels[event.race]}'s computer`;
    if (event.type === 'destroyed') return `${computer} is destroyed by ${weapon(event)}`;
    const isFirst = timesTold('siege', event.race, event.by) === 1;
    return isFirst ? `${computer} comes under ${weapon(event)}` : undefined;
  }

  function robotNews(event: WorldEvent): string | undefined {
    const { type, race, id } = event;
    if (event.type === 'hit') {
      const isFirst = isVerbose && timesTold(type, race, id, event.cause, event.by) === 1;
      return isFirst ? `is hurt by ${weapon(event)}` : undefined;
    }
    if (event.type === 'destroyed') {
      const losses = timesTold(type, race);
      if (!isVerbose && losses > LOSSES_TOLD) return undefined;
      return event.cause === 'suicide' ? 'destroys itself' : `is destroyed by ${weapon(event)}`;
    }
    const isFirst = timesTold(type, race, isVerbose ? id : undefined) === 1;
    return isFirst ? ACTIONS[type as RobotEvent['type']] : undefined;
  }

  return (event) => {
    if ('target' in event && event.target === 'computer') return computerNews(event);
    const news = robotNews(event);
    const place = isVerbose ? ` at (${event.x}, ${event.y})` : '';
    return news && `${labels[event.race]}'s robot ${event.id} ${news}${place}`;
  };
}

/** One line, safe for a terminal if `author` is. The place is on the map, as those of events are. */
export function describeNote(replay: Replay, note: Note, author: string): string {
  const place = locateNote(replay, note);
  return `${author} notes${place ? ` at (${place.x}, ${place.y})` : ''}: ${safeText(note.text)}`;
}
