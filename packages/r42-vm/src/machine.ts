import { Memory } from './layout.ts';
import { BLANK_PAGE, type Page, packPage, rebuildList, unpackPage } from './pages.ts';
import type { ProcessorStore } from './store.ts';

const { PageWords, ControlPage, SensorPage } = Memory;
const PAGES = Memory.Words / PageWords;
/** The arena starts with room to gather an instruction that straddles two pages. */
export const LONGEST_INSTRUCTION = 4;
// A cache line between pages keeps many processors out of one another's cache sets.
const PAGE_STRIDE = PageWords + 32;
const TABLE_STRIDE = PAGES + 16;

/** What is wired to the I/O banks. */
export interface Devices {
  /** The value of a word of the read-only bank at this moment. `stored` is what the bank holds. */
  readSensor(processor: Processor, address: number, stored: number): number;
  /** When given, it hears of each access that a program makes to either bank, at a cost in speed. */
  readonly spy?: (kind: 'read' | 'write', address: number, value: number) => void;
}

/** The draft of any number of processors: their words in one arena, and their page tables. */
export interface Machine {
  /** Replaced when a processor or a stick is added, as is `tables`. */
  words: Uint16Array;
  wordsUsed: number;
  /**
   * For each page of each processor, where its words start in the arena, if a program may use them
   * directly. Otherwise minus (the stick shown XOR the page), so that a new table is nearly all 0.
   */
  tables: Int32Array;
  tablesUsed: number;
  readonly devices: Devices;
}

/** One processor of a machine. */
export interface Processor {
  /** The caller's number for it. */
  readonly tag: number;
  /** Where its page table starts in `tables`. */
  readonly table: number;
  /** Where each bank starts in `words`. The first word of `controls` is the PC. */
  readonly controls: number;
  readonly sensors: number;
  /** Where each stick starts in `words`. Those past `sticks` were taken out, and will serve again. */
  readonly ram: number[];
  sticks: number;
  /** Cycles left of a `nop`. */
  wait: number;
  /** Every page that shows another stick than its own lies in this range, which may be empty. */
  firstRemapped: number;
  lastRemapped: number;
  sealed: ProcessorStore;
}

/** An empty machine, with room for the processors that are about to be opened in it. */
export function openMachine(devices: Devices, expected: readonly ProcessorStore[]): Machine {
  const pages = expected.reduce((sum, store) => sum + store.ram.length + 2, 0);
  return {
    words: new Uint16Array(LONGEST_INSTRUCTION + pages * PAGE_STRIDE),
    wordsUsed: LONGEST_INSTRUCTION,
    tables: new Int32Array(expected.length * TABLE_STRIDE),
    tablesUsed: 0,
    devices,
  };
}

function copyInto<T extends Uint16Array | Int32Array>(larger: T, array: T): T {
  larger.set(array);
  return larger;
}

function addPage(machine: Machine, page: Page): number {
  const start = machine.wordsUsed;
  machine.wordsUsed += PAGE_STRIDE;
  if (machine.wordsUsed > machine.words.length) {
    machine.words = copyInto<Uint16Array>(new Uint16Array(2 * machine.wordsUsed), machine.words);
  }
  unpackPage(page, machine.words, start);
  return start;
}

function addTable(machine: Machine): number {
  const start = machine.tablesUsed;
  machine.tablesUsed += TABLE_STRIDE;
  if (machine.tablesUsed > machine.tables.length) {
    machine.tables = copyInto<Int32Array>(new Int32Array(2 * machine.tablesUsed), machine.tables);
  }
  return start;
}

/** Where a stick or bank starts in the arena, or 0 when there is no such stick. */
export function stickStart(processor: Processor, stick: number): number {
  if (stick < processor.sticks) return processor.ram[stick];
  if (stick === ControlPage) return processor.controls;
  return stick === SensorPage ? processor.sensors : 0;
}

export function shownStick(machine: Machine, processor: Processor, page: number): number {
  const entry = machine.tables[processor.table + page];
  if (entry <= 0) return -entry ^ page;
  return entry === processor.controls ? ControlPage : processor.ram.indexOf(entry);
}

function showStick(machine: Machine, processor: Processor, page: number, stick: number): void {
  const direct = stick < processor.sticks || (stick === ControlPage && !machine.devices.spy);
  machine.tables[processor.table + page] = direct
    ? stickStart(processor, stick)
    : 0 - (stick ^ page);
}

/** Does what `config value` does. */
export function remap(machine: Machine, processor: Processor, value: number): void {
  const page = value >> 8;
  showStick(machine, processor, page, value & 0xff);
  if (page < processor.firstRemapped) processor.firstRemapped = page;
  if (page > processor.lastRemapped) processor.lastRemapped = page;
}

export function restorePageTable(machine: Machine, processor: Processor): void {
  for (let page = processor.firstRemapped; page <= processor.lastRemapped; page++) {
    showStick(machine, processor, page, page);
  }
  processor.firstRemapped = PAGES;
  processor.lastRemapped = -1;
}

export function listRemaps(machine: Machine, processor: Processor): number[] {
  const remaps: number[] = [];
  for (let page = processor.firstRemapped; page <= processor.lastRemapped; page++) {
    const stick = shownStick(machine, processor, page);
    if (stick !== page) remaps.push((page << 8) | stick);
  }
  return remaps;
}

export function openProcessor(machine: Machine, store: ProcessorStore, tag: number): Processor {
  const processor: Processor = {
    tag,
    table: addTable(machine),
    controls: addPage(machine, store.controls),
    sensors: addPage(machine, store.sensors),
    ram: store.ram.map((page) => addPage(machine, page)),
    sticks: store.ram.length,
    wait: store.wait,
    firstRemapped: PAGES,
    lastRemapped: -1,
    sealed: store,
  };
  for (let page = 0; page < processor.sticks; page++) showStick(machine, processor, page, page);
  showStick(machine, processor, ControlPage, ControlPage);
  for (const value of store.remaps) remap(machine, processor, value);
  return processor;
}

/** Adds a zeroed stick (+1) or takes out the last one (-1). Pages go on showing the same numbers. */
export function changeSticks(machine: Machine, processor: Processor, change: 1 | -1): void {
  const remaps = listRemaps(machine, processor);
  restorePageTable(machine, processor);
  const stick = change > 0 ? processor.sticks : processor.sticks - 1;
  processor.ram[stick] ??= addPage(machine, BLANK_PAGE);
  machine.words.fill(0, processor.ram[stick], processor.ram[stick] + PageWords);
  processor.sticks += change;
  showStick(machine, processor, stick, stick);
  for (const value of remaps) remap(machine, processor, value);
}

/** The processor as it stands, sharing all that did not change. The draft stays usable. */
export function sealProcessor(machine: Machine, processor: Processor): ProcessorStore {
  const { words } = machine;
  const { sealed: before, wait } = processor;
  const ram = rebuildList(before.ram, processor.sticks, (stick) =>
    packPage(words, processor.ram[stick], before.ram[stick] ?? BLANK_PAGE),
  );
  const controls = packPage(words, processor.controls, before.controls);
  const sensors = packPage(words, processor.sensors, before.sensors);
  const values = listRemaps(machine, processor);
  const remaps = rebuildList(before.remaps, values.length, (i) => values[i]);
  const samePages =
    ram === before.ram && controls === before.controls && sensors === before.sensors;
  if (!samePages || remaps !== before.remaps || wait !== before.wait) {
    processor.sealed = { ram, controls, sensors, remaps, wait };
  }
  return processor.sealed;
}
