import { disassembleInstruction } from '@bw/r42-asm';
import { Io, Memory, readPageTable } from '@bw/r42-vm';
import { LONGEST_INSTRUCTION, storedWord } from '@bw/r42-vm/internal';
import { checkInteger } from '@private/checks';
import { hexOf } from './places.ts';
import { programAt, spanAt } from './programs.ts';
import { checkSession, type Session } from './session.ts';

/** A line of a program's source. */
export interface SourceLine {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

/** An instruction as it is in memory now, which a program that rewrites itself may have changed. */
export interface Instruction {
  readonly address: number;
  readonly words: Uint16Array;
  /** Its disassembly, with the program's labels. */
  readonly text: string;
  /** The line that it was assembled from, if its program is known. */
  readonly source: SourceLine | undefined;
}

function checkAddress(address: number): number {
  return checkInteger('address', address, 0, Memory.Words - 1);
}

/**
 * Reads words as the program would: through its page table, and round the end of memory.
 *
 * For physical addresses, give `session.cpu` to `readMemory`.
 *
 * @group Look at memory
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, readWords, step } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * console.log(readWords(step(session), 7, 1)[0]); // 1
 * ```
 */
export function readWords(session: Session, address: number, count: number): Uint16Array {
  const { cpu } = checkSession(session);
  const table = readPageTable(cpu);
  checkAddress(address);
  return new Uint16Array(checkInteger('count', count, 0, Memory.Words)).map((_, i) =>
    storedWord(cpu.internal, (table[((address + i) >> 8) & 0xff] << 8) | ((address + i) & 0xff)),
  );
}

/**
 * Names an address as `SPEED`, `loop` or `loop+3`, or gives `undefined` when nothing names it.
 *
 * @group Look at memory
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, nameOf } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * console.log(nameOf(debugProgram(result.object), 4)); // loop+4
 * ```
 */
export function nameOf(session: Session, address: number): string | undefined {
  const program = programAt(checkSession(session).loaded, checkAddress(address));
  if (!program) return Object.entries(Io).find(([, value]) => value === address)?.[0];
  const offset = address - program.address;
  const labels = program.object.symbols.filter(
    ({ relocatable, value }) => relocatable && value <= offset,
  );
  if (labels.length === 0) return undefined;
  const { name, value } = labels.reduce((nearest, label) =>
    label.value > nearest.value ? label : nearest,
  );
  return value === offset ? name : `${name}+${offset - value}`;
}

function sourceAt({ loaded }: Session, address: number): SourceLine | undefined {
  const program = programAt(loaded, address);
  const span = spanAt(loaded, address);
  if (!program || !span) return undefined;
  const { file, line } = span;
  const whole = program.object.sources.find((source) => source.file === file)?.text;
  return { file, line, text: whole?.split('\n', line)[line - 1] ?? '' };
}

/**
 * Gives the instruction at an address: by default, the next one to run.
 *
 * A word that the source gives as data is shown as a `.word`, unless it is about to run.
 *
 * @group Look at memory
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, instructionAt } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * const { text, source } = instructionAt(session);
 * console.log(source?.line, text); // 1 add (count), 1, (count)
 * ```
 */
export function instructionAt(
  session: Session,
  address: number = checkSession(session).cpu.pc,
): Instruction {
  const words = readWords(session, address, LONGEST_INSTRUCTION);
  const source = sourceAt(session, address);
  if (address !== session.cpu.pc && spanAt(session.loaded, address)?.kind === 'data') {
    return { address, words: words.slice(0, 1), text: `.word ${hexOf(words[0])}`, source };
  }
  const { text, size } = disassembleInstruction(words, 0, {
    nameOf: (word) => nameOf(session, word),
  });
  return { address, words: words.slice(0, size), text, source };
}
