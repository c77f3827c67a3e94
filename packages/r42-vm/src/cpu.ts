import { checkInteger, checkObject, checkState } from '@private/checks';
import { Io, Memory } from './layout.ts';
import { blankStore, type ProcessorStore, storedWord } from './store.ts';

/** An R42 processor with its memory. It never changes: each call gives a new one. */
export interface Cpu {
  /** Sticks of RAM, each one page of 256 words. */
  readonly sticks: number;
  /** The address of the next instruction. */
  readonly pc: number;
  /** Cycles left of a `nop` in progress, or 0. */
  readonly waiting: number;
  /** @internal */
  readonly internal: ProcessorStore;
}

/** Options of {@link createCpu}. */
export interface CpuOptions {
  /**
   * Sticks of RAM, from 1 to 254.
   *
   * @defaultValue 1
   */
  readonly sticks?: number;
}

export function cpuFromStore(store: ProcessorStore): Cpu {
  return {
    sticks: store.ram.length,
    pc: storedWord(store, Io.PC),
    waiting: store.wait,
    internal: store,
  };
}

export function storeOf(cpu: Cpu): ProcessorStore {
  return checkState('cpu', cpu, 'remaps', 'a processor from createCpu').internal;
}

/**
 * Makes a processor whose RAM and I/O banks are all zero.
 *
 * @group Run
 * @throws RangeError when `sticks` is not an integer from 1 to 254.
 * @example
 * ```ts
 * import { createCpu } from '@bw/r42-vm';
 *
 * const cpu = createCpu({ sticks: 4 }); // 1,024 words of RAM
 * console.log(cpu.sticks, cpu.pc); // 4 0
 * ```
 */
export function createCpu(options: CpuOptions = {}): Cpu {
  const { sticks = 1 } = checkObject('options', options);
  return cpuFromStore(blankStore(checkInteger('sticks', sticks, 1, Memory.MaxSticks)));
}
