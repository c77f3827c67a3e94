// How players and events are told, on a page and in a terminal.
import type { Cause, HarmEvent, RobotEvent, WorldEvent } from '@bw/server-core';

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

/** A user's text that cannot reorder what is round it. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** Namesakes are told apart by their number. */
export function teamLabels(names: readonly string[]): string[] {
  return names.map((name, race) => {
    const plain = plainText(name);
    const isClear = plain.trim() !== '' && names.indexOf(name) === names.lastIndexOf(name);
    return isClear ? plain : `${plain}#${race}`;
  });
}

function weapon({ race, by, cause }: HarmEvent, labels: readonly string[]): string {
  if (by === undefined) return WEAPONS[cause];
  return by === race ? `a friendly ${WEAPONS[cause]}` : `${labels[by]}'s ${WEAPONS[cause]}`;
}

/** The sentence for an event, with no full stop. */
export function describeEvent(event: WorldEvent, labels: readonly string[]): string {
  const isComputer = 'target' in event && event.target === 'computer';
  const subject = `${labels[event.race]}'s ${isComputer ? 'computer' : `robot ${event.id}`}`;
  if (!('target' in event)) return `${subject} ${ACTIONS[event.type]}`;
  if (event.cause === 'suicide') return `${subject} destroys itself`;
  const harm = isComputer ? 'comes under' : 'is hurt by';
  return `${subject} ${event.type === 'hit' ? harm : 'is destroyed by'} ${weapon(event, labels)}`;
}
