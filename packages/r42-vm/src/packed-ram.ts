import { Memory } from './layout.ts';
import type { ExtraRam } from './machine.ts';
import { CHUNK_WORDS, type Page, unpackWords, withChunk, wordInPage } from './pages.ts';

/** Sticks that are read where they are packed, so that a short call pays only for what it writes. */
export class PackedRam implements ExtraRam {
  private readonly pages: readonly Page[];
  /** The chunks that were written to, by their first address. */
  private readonly written = new Map<number, Uint16Array>();
  accesses = 0;

  constructor(pages: readonly Page[]) {
    this.pages = pages;
  }

  read(address: number): number {
    if (address >> 8 >= this.pages.length) return 0;
    this.accesses++;
    const offset = address % CHUNK_WORDS;
    const chunk = this.written.get(address - offset);
    return chunk ? chunk[offset] : wordInPage(this.pages[address >> 8], address & 0xff);
  }

  write(address: number, value: number): void {
    if (address >> 8 >= this.pages.length) return;
    this.accesses++;
    const offset = address % CHUNK_WORDS;
    let chunk = this.written.get(address - offset);
    if (chunk === undefined) {
      chunk = new Uint16Array(CHUNK_WORDS);
      unpackWords(this.pages[address >> 8][chunkInPage(address)] ?? '', chunk, 0);
      this.written.set(address - offset, chunk);
    }
    chunk[offset] = value;
  }

  /** All the sticks as they stand, given the first ones, which were in the arena. */
  seal(first: readonly Page[]): readonly Page[] {
    const pages = this.pages.slice();
    for (let stick = 0; stick < first.length; stick++) pages[stick] = first[stick];
    for (const [address, chunk] of this.written) {
      pages[address >> 8] = withChunk(pages[address >> 8], chunkInPage(address), chunk);
    }
    const isSame = this.written.size === 0 && first.every((page, i) => page === this.pages[i]);
    return isSame ? this.pages : pages;
  }
}

function chunkInPage(address: number): number {
  return Math.floor((address % Memory.PageWords) / CHUNK_WORDS);
}
