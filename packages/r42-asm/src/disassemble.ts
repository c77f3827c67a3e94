import { decodeInstruction, type InstructionForm, Io, Memory } from '@bw/r42-vm';
import {
  checkFunction,
  checkInteger,
  checkObject,
  isObject,
  throwBadArgument,
} from '@private/checks';
import { useOf } from './mistakes/operand.ts';
import { hex } from './numbers.ts';

/** One instruction, or one word that starts none. */
export interface DisassembledInstruction {
  /** Such as `move 42, (SPEED)` or `.word 0x1234`. */
  readonly text: string;
  /** How many words it takes, from 1 to 4. */
  readonly size: number;
  /** `undefined` for a `.word`. */
  readonly form: InstructionForm | undefined;
}

/** The options of {@link disassembleInstruction}. */
export interface InstructionOptions {
  /**
   * Names an address, from the program's labels for instance.
   *
   * @defaultValue Only I/O words are named.
   */
  readonly nameOf?: (address: number) => string | undefined;
}

/** The options of {@link disassemble}. */
export interface DisassembleOptions {
  /**
   * The address of the first word, shown in the comments.
   *
   * @defaultValue 0
   */
  readonly address?: number;
}

// Reversed, so that of two names for one word the first wins.
const IO_NAMES: ReadonlyMap<number, string> = new Map(
  Object.entries(Io)
    .map(([name, address]) => [address, name] as const)
    .reverse(),
);

/** Constants this near to 0, on either side, read best in decimal. */
const SMALL = 1000;

function operandText(
  word: number,
  form: InstructionForm,
  index: number,
  nameOf: InstructionOptions['nameOf'],
): string {
  const mode = form.modes[index];
  if (mode === 'constant') {
    const signed = (word << 16) >> 16;
    return Math.abs(signed) <= SMALL ? String(signed) : `0x${hex(word)}`;
  }
  const address = nameOf?.(word) ?? IO_NAMES.get(word) ?? `0x${hex(word)}`;
  if (mode === 'indirect') return `((${address}))`;
  // The assembler takes a jump into an I/O page, or a write to a sensor, only with a plus.
  const use = useOf(form, index);
  const isOdd = use === 'jump' ? word >= Io.PC : use === 'write' && word >> 8 === Memory.SensorPage;
  return `(${isOdd ? '+' : ''}${address})`;
}

function checkWords(words: ArrayLike<number>): number {
  if (!isObject(words)) throwBadArgument(TypeError, 'words', 'an array of 16-bit words', words);
  return checkInteger('words.length', words.length, 0, Memory.Words);
}

function wordAt(words: ArrayLike<number>, index: number): number {
  return checkInteger(`words[${index}]`, words[index], 0, 0xffff);
}

/**
 * The instruction that starts at `words[index]`.
 *
 * A word that starts none, or whose operands are cut off, gives a `.word`.
 *
 * @param index - Default: 0.
 * @group Read programs back
 * @throws RangeError when a word is not an integer from 0 to FFFFh, or `index` is outside them.
 * @example
 * ```ts
 * import { disassembleInstruction } from '@bw/r42-asm';
 *
 * console.log(disassembleInstruction([0x0202, 42, 0xfe01]).text); // move 42, (SPEED)
 * ```
 */
export function disassembleInstruction(
  words: ArrayLike<number>,
  index: number = 0,
  options: InstructionOptions = {},
): DisassembledInstruction {
  checkInteger('index', index, 0, checkWords(words) - 1);
  const { nameOf } = checkObject('options', options);
  if (nameOf !== undefined) checkFunction('nameOf', nameOf);
  const form = decodeInstruction(wordAt(words, index));
  if (!form || index + form.modes.length >= words.length) {
    return { text: `.word 0x${hex(words[index])}`, size: 1, form: undefined };
  }
  const operands = form.modes.map((_, i) =>
    operandText(wordAt(words, index + 1 + i), form, i, nameOf),
  );
  return {
    text: `${form.mnemonic} ${operands.join(', ')}`.trimEnd(),
    size: 1 + operands.length,
    form,
  };
}

/**
 * Source that assembles to the same words, whatever they are.
 *
 * @group Read programs back
 * @throws RangeError when a word is not an integer from 0 to FFFFh.
 * @example
 * ```ts
 * import { disassemble } from '@bw/r42-asm';
 *
 * console.log(disassemble([0x0302, 0x007f, 0x0100])); // move (0x007F), (0x0100)   ; 0000
 * ```
 */
export function disassemble(words: ArrayLike<number>, options: DisassembleOptions = {}): string {
  const length = checkWords(words);
  const { address = 0 } = checkObject('options', options);
  checkInteger('address', address, 0, Memory.Words - 1);
  let namesIo = false;
  const nameOf = (word: number): undefined => {
    namesIo ||= IO_NAMES.has(word);
  };
  const lines: string[] = [];
  for (let index = 0; index < length; ) {
    const { text, size } = disassembleInstruction(words, index, { nameOf });
    lines.push(`        ${text.padEnd(36)} ; ${hex((address + index) % Memory.Words)}\n`);
    index += size;
  }
  return (namesIo ? '        .include "ioram.i"\n' : '') + lines.join('');
}
