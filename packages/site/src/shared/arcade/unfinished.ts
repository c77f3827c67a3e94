import type { Fields, Values } from '../fields.ts';
import { readStored, store } from '../storage.ts';

/** A game that was left before its end. */
export interface Unfinished {
  /** The options that it was started with. */
  readonly options: Values<Fields>;
  /** As the game's library writes it. */
  readonly json: string;
  /** How many have been played. */
  readonly turns: number;
}

const VERSION = 1;

const entryOf = (game: string): string => `${game}:unfinished`;

/** The entry as it is stored, by which a tab tells that another has played on. */
export const storedText = (game: string): string | undefined => readStored(entryOf(game));

/** Gives `undefined` too for one that is damaged, or of a later version. */
export function readUnfinished(game: string, fields: Fields): Unfinished | undefined {
  try {
    const { version, options, json, turns } = JSON.parse(storedText(game) ?? '');
    const isSound =
      version === VERSION &&
      typeof json === 'string' &&
      Number.isSafeInteger(turns) &&
      Object.entries(fields).every(([name, it]) => it.parse(`${options[name]}`) === options[name]);
    return isSound ? { options, json, turns } : undefined;
  } catch {
    return undefined;
  }
}

/** It says whether the browser let it. */
export function storeUnfinished(game: string, unfinished: Unfinished | undefined): boolean {
  return store(entryOf(game), unfinished && JSON.stringify({ version: VERSION, ...unfinished }));
}
