import { Memory } from './layout.ts';
import { BLANK_PAGE, type Page, wordInPage } from './pages.ts';

/** A processor in a sealed state. Not part of the API. */
export interface ProcessorStore {
  readonly ram: readonly Page[];
  /** Each bank is packed whole: few programs use more than its first words. */
  readonly controls: string;
  readonly sensors: string;
  /** The `config` values that rebuild the page table, by page, for pages that show another stick. */
  readonly remaps: readonly number[];
  /** Cycles left of a `nop`. */
  readonly wait: number;
}

export function blankStore(sticks: number): ProcessorStore {
  return {
    ram: new Array<Page>(sticks).fill(BLANK_PAGE),
    controls: '',
    sensors: '',
    remaps: [],
    wait: 0,
  };
}

export function storedWord(store: ProcessorStore, address: number): number {
  const stick = address >> 8;
  if (stick < Memory.ControlPage) return wordInPage(store.ram[stick] ?? BLANK_PAGE, address & 0xff);
  const bank = stick === Memory.ControlPage ? store.controls : store.sensors;
  return bank.charCodeAt(address & 0xff) || 0;
}

/** Whether a list read from a file is a `remaps` that sealing could have made. */
export function isPageTable(remaps: readonly number[]): boolean {
  return remaps.every(
    (value, i) => value >> 8 !== (value & 0xff) && (i === 0 || value >> 8 > remaps[i - 1] >> 8),
  );
}
