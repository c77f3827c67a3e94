import { checkInteger, checkObject, checkState } from '@private/checks';
import { bankWord } from './bus.ts';
import { Io, Memory } from './layout.ts';
import {
  type Devices,
  type Machine,
  openMachine,
  openProcessor,
  type Processor,
  sealProcessor,
} from './machine.ts';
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
  /** Sticks of RAM, from 1, the default, to 254. */
  readonly sticks?: number;
}

const UNWIRED: Devices = {
  readSensor: bankWord,
  onRead: undefined,
  onWrite: undefined,
};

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

/** Opens a draft of a lone processor, lets `change` work on it, and seals it. */
export function editCpu(
  cpu: Cpu,
  change: (machine: Machine, processor: Processor) => void,
  devices: Devices = UNWIRED,
): Cpu {
  const machine = openMachine(devices, [storeOf(cpu)]);
  const processor = openProcessor(machine, cpu.internal, 0);
  change(machine, processor);
  return cpuFromStore(sealProcessor(machine, processor));
}

/**
 * Makes a processor whose RAM and I/O banks are all zero.
 *
 * @example
 * ```ts
 * const cpu = createCpu({ sticks: 4 }); // 1,024 words of RAM
 * ```
 */
export function createCpu(options: CpuOptions = {}): Cpu {
  const { sticks = 1 } = checkObject('options', options);
  return cpuFromStore(blankStore(checkInteger('sticks', sticks, 1, Memory.MaxSticks)));
}
