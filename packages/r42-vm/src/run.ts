import { checkBoolean, checkFunction, checkInteger, checkObject } from '@private/checks';
import { bankWord } from './bus.ts';
import { type Cpu, cpuFromStore, storeOf } from './cpu.ts';
import { openCpu, repaysUnpacking, sealCpu, UNWIRED } from './cpu-draft.ts';
import { Opcode } from './instructions.ts';
import { execute, isStuck } from './interpreter.ts';
import { Memory } from './layout.ts';
import { type Devices, LONGEST_INSTRUCTION, shownStick } from './machine.ts';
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

/**
 * Why a processor reset.
 *
 * - `reset-instruction`: it met the word 0, which is `reset`, and also what lies past a program's end.
 * - `invalid-instruction`: it met any other word that starts no instruction.
 * - `missing-stick`: its PC was in a page that shows no RAM.
 */
export type ResetCause = 'reset-instruction' | 'invalid-instruction' | 'missing-stick';

/** A reset, and what caused it. */
export interface CpuReset {
  readonly cause: ResetCause;
  /** Where the PC was, before the reset sent it to 0. */
  readonly pc: number;
  /** The word that was fetched there. */
  readonly word: number;
}

/** Options of {@link runUntilIo}. */
export interface IoOptions {
  /**
   * Gives a word of the read-only bank at the moment when the program reads it.
   *
   * @defaultValue The program reads what {@link writeMemory} last put there, as it does when this
   * gives `undefined`.
   */
  readonly read?: (address: number) => number | undefined;
  /**
   * Stops after a reset too, and tells of it in {@link IoStop.reset}.
   *
   * @defaultValue `false`
   */
  readonly stopAtReset?: boolean;
}

/** Where {@link runUntilIo} stopped. */
export interface IoStop {
  readonly cpu: Cpu;
  /** The cycles that ran. */
  readonly cycles: number;
  /** What the last instruction did to I/O words, in order. Empty when it used none. */
  readonly accesses: readonly IoAccess[];
  /** Present when `stopAtReset` is set and the last cycle was a reset. */
  readonly reset?: CpuReset;
}

/**
 * Runs for a number of cycles.
 *
 * Running 10 and then 20 is the same as running 30.
 *
 * @group Run
 * @throws RangeError when `cycles` is not an integer from 0 to 1,000,000,000.
 * @example
 * ```ts
 * import { createCpu, readMemory, run, writeMemory } from '@bw/r42-vm';
 *
 * const after = run(writeMemory(createCpu(), 0, [0x0202, 5, 0x10]), 1); // move 5, (16)
 * console.log(readMemory(after, 0x10, 1)[0]); // 5
 * ```
 */
export function run(cpu: Cpu, cycles: number): Cpu {
  checkInteger('cycles', cycles, 0, MAX_CYCLES);
  const draft = openCpu(storeOf(cpu), UNWIRED, cycles * LONGEST_INSTRUCTION);
  execute(draft.machine, [draft.processor], cycles);
  return cpuFromStore(sealCpu(draft));
}

function resetCause(sticks: number, stick: number, word: number): ResetCause {
  if (stick >= sticks && stick < Memory.ControlPage) return 'missing-stick';
  return word === Opcode.reset ? 'reset-instruction' : 'invalid-instruction';
}

/**
 * Runs until an instruction reads or writes an I/O word other than `PC`, for at most `cycles`.
 *
 * Use it to wire the processor to devices of your own. A stop costs the same whatever the RAM.
 *
 * @group Run
 * @throws RangeError when `cycles` is not an integer from 0 to 1,000,000,000, or when `read` gives
 * a number that is not a word. What `read` throws passes through.
 * @example
 * ```ts
 * import { createCpu, runUntilIo, writeMemory } from '@bw/r42-vm';
 *
 * // move (FF20h), (FE20h), then a word that is no instruction
 * const cpu = writeMemory(createCpu(), 0, [0x0302, 0xff20, 0xfe20, 0xbeef]);
 * const stop = runUntilIo(cpu, 1000, { read: () => 21 });
 * console.log(stop.accesses.map(({ kind, value }) => `${kind} ${value}`)); // read 21, write 21
 *
 * const { reset } = runUntilIo(stop.cpu, 1000, { stopAtReset: true });
 * console.log(reset?.cause, reset?.pc); // invalid-instruction 3
 * ```
 */
export function runUntilIo(cpu: Cpu, cycles: number, options: IoOptions = {}): IoStop {
  checkInteger('cycles', cycles, 0, MAX_CYCLES);
  const { read = (): undefined => undefined, stopAtReset = false } = checkObject(
    'options',
    options,
  );
  checkFunction('read', read);
  checkBoolean('stopAtReset', stopAtReset);
  const store = storeOf(cpu);
  const accesses: IoAccess[] = [];
  let reset: CpuReset | undefined;
  const noteReset: Devices['onReset'] = (machine, processor, pc, word) => {
    const stick = shownStick(machine, processor, pc >> 8);
    reset = { cause: resetCause(store.ram.length, stick, word), pc, word };
  };
  const devices: Devices = {
    readSensor: (machine, processor, address) =>
      checkWord('the result of read', read(address) ?? bankWord(machine, processor, address)),
    onRead: (address, value) => accesses.push({ kind: 'read', address, value }),
    onWrite: (_processor, address, value) => accesses.push({ kind: 'write', address, value }),
    onReset: stopAtReset ? noteReset : undefined,
  };

  let draft = openCpu(store, devices, 0);
  let alone = [draft.processor];
  let done = 0;
  while (done < cycles && accesses.length === 0 && reset === undefined) {
    if (repaysUnpacking(store, draft.packed.accesses)) {
      draft = openCpu(sealCpu(draft), devices, draft.packed.accesses);
      alone = [draft.processor];
    }
    const { machine, processor } = draft;
    const left = cycles - done;
    const canSkip = !stopAtReset && isStuck(machine, processor);
    const stride = canSkip ? left : Math.min(left, processor.wait + 1);
    execute(machine, alone, stride);
    done += stride;
  }
  const stop = { cpu: cpuFromStore(sealCpu(draft)), cycles: done, accesses };
  return reset ? { ...stop, reset } : stop;
}
