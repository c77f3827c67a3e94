import type { Point } from '@bw/terrain';
import { checkNumber, checkObject, checkString } from '@private/checks';

/** In UTF-16 units. A longer text is cut. */
export const MAX_NOTE_LENGTH = 200;
/** What each player may write: one for each round of a default match. One more says that it is full. */
export const MAX_NOTES_EACH = 10_000;
const LOWEST_COORDINATE = -0x8000;
const HIGHEST_COORDINATE = 0x7fff;

/** What a bot wrote with `computer.note`. */
export interface Note {
  /** The cycle on which the last request that it had made was served. */
  readonly cycle: number;
  readonly race: number;
  /** At most 200 characters of anybody's text: escape it. */
  readonly text: string;
  /** Pixels to the right of where its robots are born, as their `X` sensor counts. */
  readonly x?: number;
  /** Pixels below where its robots are born, as their `Y` sensor counts. */
  readonly y?: number;
}

/** A note before the match has dated it. */
export type NoteContent = Pick<Note, 'text' | 'x' | 'y'>;

export const NOTES_DROPPED: NoteContent = {
  text: `(later notes were dropped: a player may write ${MAX_NOTES_EACH})`,
};

function checkCoordinate(name: string, value: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(checkNumber(name, value, LOWEST_COORDINATE, HIGHEST_COORDINATE)) + 0;
}

/** The text comes out as UTF-8 can carry it, so that a note is the same in process and over TCP. */
export function parseNote(text: string, place?: Point): NoteContent {
  const whole = checkString('text', text);
  const splitsPair = (whole.codePointAt(MAX_NOTE_LENGTH - 1) ?? 0) > 0xffff;
  const kept = whole.slice(0, MAX_NOTE_LENGTH - Number(splitsPair)).replace(/\p{Cs}/gu, '\ufffd');
  // A slice would keep the whole of a long text alive.
  const content = { text: whole.length > MAX_NOTE_LENGTH ? Array.from(kept).join('') : kept };
  if (place === undefined) return content;
  const { x, y } = checkObject('place', place);
  return { ...content, x: checkCoordinate('place.x', x), y: checkCoordinate('place.y', y) };
}
