// Memory in a sealed state is kept in strings, a word to a code unit, with trailing zeros left out.
// Strings cannot be changed, so states share them safely, and they weigh far less than typed arrays.
import { Memory } from './layout.ts';

export const CHUNK_WORDS = 32;

/** A stick, in chunks, so that a program that only counts costs each new state one short string. */
export type Page = readonly string[];

export const BLANK_PAGE: Page = [];

/** Copies packed words over words that are all zero. */
export function unpackWords(packed: string, words: Uint16Array, start: number): void {
  for (let i = 0; i < packed.length; i++) words[start + i] = packed.charCodeAt(i);
}

export function unpackPage(page: Page, words: Uint16Array, start: number): void {
  for (let i = 0; i < page.length; i++) unpackWords(page[i], words, start + i * CHUNK_WORDS);
}

/** The words of a page up to its last that is not 0. */
export function usedWords(page: Page): number {
  return page.length === 0 ? 0 : (page.length - 1) * CHUNK_WORDS + page[page.length - 1].length;
}

function withoutTrailingZeros(words: Uint16Array, start: number, length: number): number {
  let used = length;
  // Four at a time first: most of a bank or a stick is blank. `length` is a multiple of four.
  for (let at = start + used; used > 0; at -= 4, used -= 4) {
    if ((words[at - 1] | words[at - 2] | words[at - 3] | words[at - 4]) !== 0) break;
  }
  while (used > 0 && words[start + used - 1] === 0) used--;
  return used;
}

/** Packs `count` words, or gives `before` itself when it holds the same. */
export function packWords(
  words: Uint16Array,
  start: number,
  count: number,
  before: string,
): string {
  const length = withoutTrailingZeros(words, start, count);
  let same = 0;
  while (same < before.length && before.charCodeAt(same) === words[start + same]) same++;
  if (same === length && same === before.length) return before;
  const units = new Array<number>(length);
  for (let i = 0; i < length; i++) units[i] = words[start + i];
  return String.fromCharCode(...units);
}

/** Gives `before` itself when it has the same items, so that an unchanged list stays shared. */
export function rebuildList<T>(
  before: readonly T[],
  length: number,
  item: (index: number) => T,
): readonly T[] {
  const list = new Array<T>(length);
  let same = length === before.length;
  for (let i = 0; i < length; i++) {
    list[i] = item(i);
    same &&= list[i] === before[i];
  }
  return same ? before : list;
}

/** Packs the page at `start`, sharing with `before` whatever did not change. */
export function packPage(words: Uint16Array, start: number, before: Page): Page {
  const chunks = Math.ceil(withoutTrailingZeros(words, start, Memory.PageWords) / CHUNK_WORDS);
  return rebuildList(before, chunks, (i) =>
    packWords(words, start + i * CHUNK_WORDS, CHUNK_WORDS, before[i] ?? ''),
  );
}

/** The page with other words in one chunk, in the form that `packPage` would give. */
export function withChunk(page: Page, index: number, words: Uint16Array): Page {
  const chunks = page.slice();
  while (chunks.length <= index) chunks.push('');
  chunks[index] = packWords(words, 0, CHUNK_WORDS, chunks[index]);
  while (chunks.at(-1) === '') chunks.pop();
  return chunks;
}

export function wordInPage(page: Page, offset: number): number {
  return page[Math.floor(offset / CHUNK_WORDS)]?.charCodeAt(offset % CHUNK_WORDS) || 0;
}
