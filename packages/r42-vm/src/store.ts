import { Memory } from './layout.ts';
import { BLANK_PAGE, type Page, wordInPage } from './pages.ts';

/** A processor in a sealed state. Not part of the API. */
export interface ProcessorStore {
  readonly ram: readonly Page[];
  readonly controls: Page;
  readonly sensors: Page;
  /** The `config` values that rebuild the page table, by page, for pages that show another stick. */
  readonly remaps: readonly number[];
  /** Cycles left of a `nop`. */
  readonly wait: number;
}

export function blankStore(sticks: number): ProcessorStore {
  return {
    ram: new Array<Page>(sticks).fill(BLANK_PAGE),
    controls: BLANK_PAGE,
    sensors: BLANK_PAGE,
    remaps: [],
    wait: 0,
  };
}

export function storedWord(store: ProcessorStore, address: number): number {
  const stick = address >> 8;
  const bank = stick === Memory.ControlPage ? store.controls : store.sensors;
  const page = stick >= Memory.ControlPage ? bank : store.ram[stick];
  return wordInPage(page ?? BLANK_PAGE, address & 0xff);
}
