import { Io, Memory } from './layout.ts';
import { BLANK_PAGE, packPage, packWords, rebuildList, unpackPage, unpackWords } from './pages.ts';
import { type ProcessorStore, storedWord } from './store.ts';

const { PageWords } = Memory;
/** The arena starts with room to gather an instruction that cannot be read in place. */
export const LONGEST_INSTRUCTION = 4;

// A processor's block of the arena, counted from its first word of RAM. Each entry of the page table
// is the stick shown XOR the page, so that a new table is all zeros.
export const TABLE: number = -3 * PageWords;
const CONTROLS: number = -2 * PageWords;
export const SENSORS: number = -PageWords;
// A cache line between blocks keeps many processors out of one another's cache sets.
const GAP = 32;

/** RAM that a processor has beyond the sticks in its arena. Addresses are physical. */
export interface ExtraRam {
  read(address: number): number;
  write(address: number, value: number): void;
}

/** What is wired to the I/O banks. Addresses are physical, and never that of the PC. */
export interface Devices {
  /** The value of a word of the read-only bank at this moment. */
  readSensor(machine: Machine, processor: Processor, address: number): number;
  /** Hears of each read that a program makes of either bank. */
  readonly onRead: ((address: number, value: number) => void) | undefined;
  /** Hears of each write that a program makes to the read-write bank, once it is done. */
  readonly onWrite:
    | ((processor: Processor, address: number, value: number, before: number) => void)
    | undefined;
  /** Hears of a reset by the word fetched at `pc`, before the page table is restored. */
  readonly onReset?:
    | ((machine: Machine, processor: Processor, pc: number, word: number) => void)
    | undefined;
  readonly extraRam?: ExtraRam;
}

/** The draft of any number of processors, with all their words in one arena. */
export interface Machine {
  /** Replaced when a processor or a stick is added. */
  words: Uint16Array;
  wordsUsed: number;
  readonly devices: Devices;
}

/** One processor of a machine. */
export interface Processor {
  /** The caller's number for it. */
  readonly tag: number;
  /** Word FE00h. Its place in the arena is brought up to date only for sealing. */
  pc: number;
  /** Where its RAM starts in the arena. */
  ram: number;
  sticks: number;
  /** The sticks that its block has room for. */
  capacity: number;
  /** Addresses below this are RAM that no `config` has touched, and need no page table. */
  plain: number;
  /** The highest page given to `config` since the last reset, or -1. */
  lastRemapped: number;
  /** Cycles left of a `nop`. */
  wait: number;
  sealed: ProcessorStore;
}

function blockWords(sticks: number): number {
  return GAP - TABLE + sticks * PageWords;
}

/** An empty machine, with room for the processors that are about to be opened in it. */
export function openMachine(devices: Devices, expected: readonly ProcessorStore[]): Machine {
  const size = expected.reduce(
    (sum, store) => sum + blockWords(store.ram.length),
    LONGEST_INSTRUCTION,
  );
  return { words: new Uint16Array(size), wordsUsed: LONGEST_INSTRUCTION, devices };
}

/** Makes room for a processor, and says where its RAM starts. */
function addBlock(machine: Machine, sticks: number): number {
  const ram = machine.wordsUsed - TABLE;
  machine.wordsUsed += blockWords(sticks);
  if (machine.wordsUsed > machine.words.length) {
    const larger = new Uint16Array(2 * machine.wordsUsed);
    larger.set(machine.words);
    machine.words = larger;
  }
  return ram;
}

export function shownStick(machine: Machine, processor: Processor, page: number): number {
  return machine.words[processor.ram + TABLE + page] ^ page;
}

/** Does what `config value` does. */
export function remap(machine: Machine, processor: Processor, value: number): void {
  const page = value >> 8;
  machine.words[processor.ram + TABLE + page] = (value & 0xff) ^ page;
  if (page << 8 < processor.plain) processor.plain = page << 8;
  if (page > processor.lastRemapped) processor.lastRemapped = page;
}

export function restorePageTable(machine: Machine, processor: Processor): void {
  if (processor.lastRemapped < 0) return;
  machine.words.fill(0, processor.ram + TABLE, processor.ram + CONTROLS);
  processor.plain = processor.sticks * PageWords;
  processor.lastRemapped = -1;
}

function listRemaps(machine: Machine, processor: Processor): number[] {
  const remaps: number[] = [];
  for (let page = 0; page <= processor.lastRemapped; page++) {
    const stick = shownStick(machine, processor, page);
    if (stick !== page) remaps.push((page << 8) | stick);
  }
  return remaps;
}

export function openProcessor(machine: Machine, store: ProcessorStore, tag: number): Processor {
  const sticks = store.ram.length;
  const ram = addBlock(machine, sticks);
  const plain = sticks * PageWords;
  const processor = {
    wait: store.wait,
    pc: storedWord(store, Io.PC),
    ram,
    plain,
    lastRemapped: -1,
    sticks,
    tag,
    capacity: sticks,
    sealed: store,
  };
  unpackWords(store.controls, machine.words, ram + CONTROLS);
  unpackWords(store.sensors, machine.words, ram + SENSORS);
  for (let stick = 0; stick < sticks; stick++)
    unpackPage(store.ram[stick], machine.words, ram + stick * PageWords);
  for (const value of store.remaps) remap(machine, processor, value);
  return processor;
}

/** Adds a zeroed stick (+1) or takes out the last one (-1). Pages go on showing the same numbers. */
export function changeSticks(machine: Machine, processor: Processor, change: 1 | -1): void {
  const remaps = listRemaps(machine, processor);
  const end = processor.ram + processor.sticks * PageWords;
  if (change < 0) machine.words.fill(0, end - PageWords, end);
  processor.sticks += change;
  if (processor.sticks > processor.capacity) {
    processor.capacity *= 2;
    const ram = addBlock(machine, processor.capacity);
    machine.words.copyWithin(ram + TABLE, processor.ram + TABLE, end);
    processor.ram = ram;
  }
  processor.plain = processor.sticks * PageWords;
  for (const value of remaps) remap(machine, processor, value);
}

/**
 * The processor as it stands, sharing all that did not change. The draft stays usable. A world never
 * writes the sensor bank, so that is left to `sealCpu`.
 */
export function sealProcessor(machine: Machine, processor: Processor): ProcessorStore {
  const { words } = machine;
  const { sealed: before, wait } = processor;
  const ram = rebuildList(before.ram, processor.sticks, (stick) =>
    packPage(words, processor.ram + stick * PageWords, before.ram[stick] ?? BLANK_PAGE),
  );
  words[processor.ram + CONTROLS] = processor.pc;
  const controls = packWords(words, processor.ram + CONTROLS, PageWords, before.controls);
  const values = listRemaps(machine, processor);
  const remaps = rebuildList(before.remaps, values.length, (i) => values[i]);
  const samePages = ram === before.ram && controls === before.controls;
  if (!samePages || remaps !== before.remaps || wait !== before.wait) {
    processor.sealed = { ram, controls, sensors: before.sensors, remaps, wait };
  }
  return processor.sealed;
}
