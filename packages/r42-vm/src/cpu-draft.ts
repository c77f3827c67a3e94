import { bankWord } from './bus.ts';
import { Memory } from './layout.ts';
import {
  type Devices,
  type Machine,
  openMachine,
  openProcessor,
  type Processor,
  SENSORS,
  sealProcessor,
} from './machine.ts';
import { PackedRam } from './packed-ram.ts';
import { packWords } from './pages.ts';
import type { ProcessorStore } from './store.ts';

/** Putting a stick in the arena and sealing it costs about this many accesses to a packed one. */
const ACCESSES_PER_STICK = 64;

export const UNWIRED: Devices = { readSensor: bankWord, onRead: undefined, onWrite: undefined };

/** The draft of a lone processor. Sticks that are not in its arena are in `packed`. */
export interface CpuDraft {
  readonly machine: Machine;
  readonly processor: Processor;
  readonly packed: PackedRam;
}

/** Whether so many accesses to memory would be quicker with every stick in the arena. */
export function repaysUnpacking(store: ProcessorStore, accesses: number): boolean {
  return accesses > ACCESSES_PER_STICK * store.ram.length;
}

/** Opens a draft with stick 0 alone in its arena, unless many accesses are expected. */
export function openCpu(store: ProcessorStore, devices: Devices, accesses: number): CpuDraft {
  const { controls, sensors, remaps, wait } = store;
  const ram = repaysUnpacking(store, accesses) ? store.ram : [store.ram[0]];
  const inArena = { ram, controls, sensors, remaps, wait };
  const packed = new PackedRam(store.ram);
  const { readSensor, onRead, onWrite, onReset } = devices;
  const wired = { readSensor, onRead, onWrite, onReset, extraRam: packed };
  const machine = openMachine(wired, [inArena]);
  return { machine, processor: openProcessor(machine, inArena, 0), packed };
}

export function sealCpu({ machine, processor, packed }: CpuDraft): ProcessorStore {
  const { ram, controls, sensors: before, remaps, wait } = sealProcessor(machine, processor);
  const sensors = packWords(machine.words, processor.ram + SENSORS, Memory.PageWords, before);
  return { ram: packed.seal(ram), controls, sensors, remaps, wait };
}
