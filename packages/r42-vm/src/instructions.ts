import { checkInteger } from '@private/checks';

/**
 * The low byte of each instruction's first word.
 *
 * 9 is reserved: its 1998 meaning is lost.
 *
 * @group Decode instructions
 */
export const Opcode = {
  reset: 0,
  nop: 1,
  move: 2,
  movenz: 3,
  add: 4,
  sub: 5,
  and: 6,
  or: 7,
  xor: 8,
  jnz: 10,
  config: 11,
} as const;

/** The name of an instruction. */
export type Mnemonic = keyof typeof Opcode;

/** What an operand is for, which decides the modes that it may have. */
export type OperandRole = 'source' | 'destination' | 'constant';

/** How an operand is written: `5`, `(5)` or `((5))`. */
export type OperandMode = 'constant' | 'direct' | 'indirect';

/** An instruction with one choice of modes. Its words are `word`, then one for each operand. */
export interface InstructionForm {
  readonly word: number;
  readonly mnemonic: Mnemonic;
  readonly modes: readonly OperandMode[];
}

/**
 * The operands of each instruction.
 *
 * @group Decode instructions
 */
export const OPERAND_ROLES: Readonly<Record<Mnemonic, readonly OperandRole[]>> = {
  reset: [],
  nop: ['source'],
  move: ['source', 'destination'],
  movenz: ['source', 'source', 'destination'],
  add: ['source', 'source', 'destination'],
  sub: ['source', 'source', 'destination'],
  and: ['source', 'source', 'destination'],
  or: ['source', 'source', 'destination'],
  xor: ['source', 'source', 'destination'],
  jnz: ['source', 'destination'],
  config: ['constant'],
};

const MODES_BY_ROLE: Readonly<Record<OperandRole, readonly OperandMode[]>> = {
  source: ['constant', 'direct'],
  destination: ['direct', 'indirect'],
  constant: ['constant'],
};

/** Set in a first word when operand 0 is in parentheses; the next two bits serve operands 1 and 2. */
export const FIRST_IN_PARENTHESES = 0x100;
export const INDIRECT = 0x800;

function formsOf(mnemonic: Mnemonic): InstructionForm[] {
  let forms: InstructionForm[] = [{ word: Opcode[mnemonic], mnemonic, modes: [] }];
  for (const [index, role] of OPERAND_ROLES[mnemonic].entries()) {
    const direct = FIRST_IN_PARENTHESES << index;
    const bits = { constant: 0, direct, indirect: direct | INDIRECT };
    forms = forms.flatMap(({ word, modes }) =>
      MODES_BY_ROLE[role].map((mode) => ({
        word: word | bits[mode],
        mnemonic,
        modes: [...modes, mode],
      })),
    );
  }
  return forms;
}

/**
 * Every valid first word.
 *
 * Any other acts as `reset`.
 *
 * @group Decode instructions
 */
export const INSTRUCTION_FORMS: readonly InstructionForm[] = (
  Object.keys(Opcode) as Mnemonic[]
).flatMap(formsOf);

const FORMS_BY_WORD: ReadonlyMap<number, InstructionForm> = new Map(
  INSTRUCTION_FORMS.map((form) => [form.word, form]),
);

/**
 * The instruction that starts with `word`, or `undefined` when there is none.
 *
 * @group Decode instructions
 * @throws RangeError when `word` is not an integer from 0 to FFFFh.
 * @example
 * ```ts
 * import { decodeInstruction } from '@bw/r42-vm';
 *
 * const form = decodeInstruction(0x0302);
 * console.log(form?.mnemonic, form?.modes); // move [ 'direct', 'direct' ]
 * ```
 */
export function decodeInstruction(word: number): InstructionForm | undefined {
  return FORMS_BY_WORD.get(checkInteger('word', word, 0, 0xffff));
}
