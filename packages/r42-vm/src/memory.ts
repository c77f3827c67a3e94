import { checkInteger, isIntegerIn, isObject, throwBadArgument } from '@private/checks';
import { writePhysical } from './bus.ts';
import { type Cpu, cpuFromStore, storeOf } from './cpu.ts';
import { openCpu, sealCpu, UNWIRED } from './cpu-draft.ts';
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
 * Reads words by physical address.
 *
 * The page table is ignored, and a page with no stick reads 0.
 *
 * @group Read and write memory
 * @throws RangeError when the words do not all lie from 0 to FFFFh.
 * @example
 * ```ts
 * import { createCpu, Io, readMemory, writeMemory } from '@bw/r42-vm';
 *
 * const cpu = writeMemory(createCpu(), Io.SPEED, [42]);
 * const [speed] = readMemory(cpu, Io.SPEED, 1);
 * console.log(speed); // 42
 * ```
 */
export function readMemory(cpu: Cpu, address: number, count: number): Uint16Array {
  const store = storeOf(cpu);
  checkInteger('address', address, 0, Memory.Words - 1);
  const words = new Uint16Array(checkInteger('count', count, 0, Memory.Words - address));
  return words.map((_, i) => storedWord(store, address + i));
}

/**
 * Writes words by physical address.
 *
 * The page table is ignored. Both I/O banks can be written, and writing `PC` ends a `nop`. Words for
 * a page with no stick are dropped.
 *
 * @group Read and write memory
 * @throws RangeError when a word is not from -32,768 to 65,535, or would lie past FFFFh.
 * @example
 * ```ts
 * import { createCpu, readMemory, writeMemory } from '@bw/r42-vm';
 *
 * const loaded = writeMemory(createCpu(), 0, [0x0202, 5, 0x10]); // move 5, (16)
 * console.log(readMemory(loaded, 1, 1)[0]); // 5
 * ```
 */
export function writeMemory(cpu: Cpu, address: number, words: ArrayLike<number>): Cpu {
  checkInteger('address', address, 0, Memory.Words - 1);
  if (!isObject(words)) throwBadArgument(TypeError, 'words', 'an array of words', words);
  checkInteger('words.length', words.length, 0, Memory.Words - address);
  const draft = openCpu(storeOf(cpu), UNWIRED, words.length);
  for (let i = 0; i < words.length; i++) {
    const word = isWord(words[i]) ? words[i] : checkWord(`words[${i}]`, words[i]);
    writePhysical(draft.machine, draft.processor, address + i, word);
  }
  return cpuFromStore(sealCpu(draft));
}

/**
 * The stick that each of the 256 pages shows.
 *
 * It is the page's own number until `config` runs.
 *
 * @group Read and write memory
 * @throws TypeError when `cpu` is not a processor.
 * @example
 * ```ts
 * import { createCpu, readPageTable, run, writeMemory } from '@bw/r42-vm';
 *
 * const cpu = run(writeMemory(createCpu(), 0, [0x000b, 0x0307]), 1); // config 0307h
 * console.log(readPageTable(cpu)[3]); // 7
 * ```
 */
export function readPageTable(cpu: Cpu): Uint8Array {
  const sticks = new Uint8Array(Memory.Words / Memory.PageWords).map((_, page) => page);
  for (const value of storeOf(cpu).remaps) sticks[value >> 8] = value & 0xff;
  return sticks;
}
