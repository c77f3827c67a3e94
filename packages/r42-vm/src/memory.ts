import { checkInteger, isIntegerIn, isObject, refuse } from '@private/checks';
import { writePhysical } from './bus.ts';
import { type Cpu, editCpu, storeOf } from './cpu.ts';
import { Memory } from './layout.ts';
import { storedWord } from './store.ts';

const LOWEST_WORD = -0x8000;
const HIGHEST_WORD = 0xffff;

/** Whether a value fits a word, read as signed or as unsigned. */
export function isWord(value: unknown): value is number {
  return isIntegerIn(value, LOWEST_WORD, HIGHEST_WORD);
}

export function checkWord(name: string, value: unknown): number {
  return checkInteger(name, value, LOWEST_WORD, HIGHEST_WORD) & HIGHEST_WORD;
}

/**
 * Reads physical words: the page table is ignored, and a page with no stick reads 0.
 *
 * @example
 * ```ts
 * const [speed] = readMemory(cpu, Io.SPEED, 1);
 * ```
 */
export function readMemory(cpu: Cpu, address: number, count: number): Uint16Array {
  const store = storeOf(cpu);
  checkInteger('address', address, 0, Memory.Words - 1);
  const words = new Uint16Array(checkInteger('count', count, 0, Memory.Words - address));
  return words.map((_, i) => storedWord(store, address + i));
}

/**
 * Writes physical words, from -32,768 to 65,535: the page table is ignored. Both I/O banks can be
 * written, and writing `PC` ends a `nop`. Words for a page with no stick are dropped.
 *
 * @example
 * ```ts
 * const loaded = writeMemory(createCpu(), 0, [0x0202, 5, 0x10]); // move 5, (16)
 * ```
 */
export function writeMemory(cpu: Cpu, address: number, words: ArrayLike<number>): Cpu {
  checkInteger('address', address, 0, Memory.Words - 1);
  if (!isObject(words)) refuse(TypeError, 'words', 'an array of words', words);
  checkInteger('words.length', words.length, 0, Memory.Words - address);
  return editCpu(cpu, (machine, processor) => {
    for (let i = 0; i < words.length; i++) {
      const word = isWord(words[i]) ? words[i] : checkWord(`words[${i}]`, words[i]);
      writePhysical(machine, processor, address + i, word);
    }
  });
}

/**
 * The stick that each of the 256 pages shows. It is the page's own number until `config` runs.
 *
 * @example
 * ```ts
 * readPageTable(createCpu())[3]; // 3
 * ```
 */
export function readPageTable(cpu: Cpu): Uint8Array {
  const sticks = new Uint8Array(Memory.Words / Memory.PageWords).map((_, page) => page);
  for (const value of storeOf(cpu).remaps) sticks[value >> 8] = value & 0xff;
  return sticks;
}
