import { checkFunction, checkInteger, checkObject } from '@private/checks';
import { bankWord } from './bus.ts';
import { type Cpu, editCpu } from './cpu.ts';
import { execute, isStuck } from './interpreter.ts';
import type { Devices, Machine, Processor } from './machine.ts';
import { checkWord } from './memory.ts';

/** The most cycles of one call: a few seconds of work, and a count that engines keep unboxed. */
const MAX_CYCLES = 1_000_000_000;

/** One access that a program made to an I/O word. */
export interface IoAccess {
  readonly kind: 'read' | 'write';
  /** The physical address, from FE01h to FFFFh, wherever the bank is mapped. */
  readonly address: number;
  readonly value: number;
}

/** Options of {@link runUntilIo}. */
export interface IoOptions {
  /**
   * Gives a word of the read-only bank at the moment when the program reads it. Without this, or
   * when it gives `undefined`, the program reads what {@link writeMemory} last put there.
   */
  readonly read?: (address: number) => number | undefined;
}

/** Where {@link runUntilIo} stopped. */
export interface IoStop {
  readonly cpu: Cpu;
  /** The cycles that ran. */
  readonly cycles: number;
  /** What the last instruction did to I/O words, in order. Empty when the cycles ran out first. */
  readonly accesses: readonly IoAccess[];
}

/**
 * Runs for a number of cycles. Running 10 and then 20 is the same as running 30.
 *
 * @example
 * ```ts
 * const after = run(writeMemory(createCpu(), 0, [0x0202, 5, 0x10]), 1);
 * readMemory(after, 0x10, 1); // Uint16Array [5]
 * ```
 */
export function run(cpu: Cpu, cycles: number): Cpu {
  checkInteger('cycles', cycles, 0, MAX_CYCLES);
  return editCpu(cpu, (machine, processor) => execute(machine, [processor], cycles));
}

/**
 * Runs for at most `cycles`, and stops after the first instruction that reads or writes an I/O word
 * other than `PC`. Use it to wire the processor to devices of your own.
 *
 * @example
 * ```ts
 * const stop = runUntilIo(cpu, 1000, { read: (address) => (address === 0xff20 ? 21 : undefined) });
 * for (const { kind, address, value } of stop.accesses) {
 *   if (kind === 'write' && address === 0xfe20) console.log(String.fromCharCode(value));
 * }
 * ```
 */
export function runUntilIo(cpu: Cpu, cycles: number, options: IoOptions = {}): IoStop {
  checkInteger('cycles', cycles, 0, MAX_CYCLES);
  const { read = (): undefined => undefined } = checkObject('options', options);
  checkFunction('read', read);
  const accesses: IoAccess[] = [];
  const devices: Devices = {
    readSensor: (machine, processor, address) =>
      checkWord('the result of read', read(address) ?? bankWord(machine, processor, address)),
    onRead: (address, value) => accesses.push({ kind: 'read', address, value }),
    onWrite: (_processor, address, value) => accesses.push({ kind: 'write', address, value }),
  };
  let done = 0;
  const runToAccess = (machine: Machine, processor: Processor): void => {
    const alone = [processor];
    while (done < cycles && accesses.length === 0) {
      const left = cycles - done;
      const stride = isStuck(machine, processor) ? left : Math.min(left, processor.wait + 1);
      execute(machine, alone, stride);
      done += stride;
    }
  };
  return { cpu: editCpu(cpu, runToAccess, devices), cycles: done, accesses };
}
