import { Memory } from './layout.ts';

const CHUNK_WORDS = 32;

/**
 * A stick or a bank in a sealed state: 32 words to a string, with trailing zeros and trailing empty
 * strings left out. Strings cannot be changed, so states share them, and a program that only counts
 * costs each new state one short string.
 */
export type Page = readonly string[];

export const BLANK_PAGE: Page = [];

/** Copies a page over words that are all zero. */
export function unpackPage(page: Page, words: Uint16Array, start: number): void {
  for (let number = 0; number < page.length; number++) {
    const chunk = page[number];
    const from = start + number * CHUNK_WORDS;
    for (let i = 0; i < chunk.length; i++) words[from + i] = chunk.charCodeAt(i);
  }
}

function withoutTrailingZeros(words: Uint16Array, start: number, length: number): number {
  let used = length;
  while (used > 0 && words[start + used - 1] === 0) used--;
  return used;
}

function packChunk(words: Uint16Array, start: number, before: string): string {
  const length = withoutTrailingZeros(words, start, CHUNK_WORDS);
  let same = 0;
  while (same < before.length && before.charCodeAt(same) === words[start + same]) same++;
  if (same === length && same === before.length) return before;
  const units: number[] = [];
  for (let i = 0; i < length; i++) units.push(words[start + i]);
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
    packChunk(words, start + i * CHUNK_WORDS, before[i] ?? ''),
  );
}

export function wordInPage(page: Page, offset: number): number {
  return page[Math.floor(offset / CHUNK_WORDS)]?.charCodeAt(offset % CHUNK_WORDS) || 0;
}
