import {
  INSTRUCTION_FORMS,
  type InstructionForm,
  type Mnemonic,
  OPERAND_ROLES,
  type OperandMode,
  type OperandRole,
} from '@bw/r42-vm';
import { parseExpression } from './expression.ts';
import { Fault, type Report } from './report.ts';
import type { Expression, Token } from './syntax.ts';
import { isEnclosed, splitAtCommas } from './tokens.ts';

export interface Instruction {
  /** Absent when an operand is faulty. */
  readonly form: InstructionForm | undefined;
  readonly operands: readonly (Expression | undefined)[];
}

const FORMS: ReadonlyMap<string, InstructionForm> = new Map(
  INSTRUCTION_FORMS.map((form) => [`${form.mnemonic} ${form.modes}`, form]),
);

const EXAMPLES: Readonly<Record<OperandRole, string>> = {
  source: 'value',
  destination: '(address)',
  constant: 'constant',
};

/** Hints look at, and show, no more characters than this, however long the line. */
const HINT_LENGTH = 200;

export function isMnemonic(name: string): name is Mnemonic {
  return Object.hasOwn(OPERAND_ROLES, name);
}

/** Splits what follows `head` at its commas, and refuses any number of parts but `usage.length`. */
export function operandsOf(
  head: Token,
  rest: readonly Token[],
  usage: readonly string[],
): Token[][] {
  const parts = splitAtCommas(rest);
  if (parts.length === usage.length) return parts;
  const wanted = `${usage.length} operand${usage.length === 1 ? '' : 's'}`;
  const hint = /^[^;]*#\w/.test(head.line.text.slice(0, HINT_LENGTH))
    ? '"#" starts a comment: a constant is written bare'
    : `write ${head.text} ${usage.join(', ')}`.slice(0, HINT_LENGTH).trimEnd();
  throw new Fault(
    'operand-count',
    head,
    `"${head.text}" takes ${wanted}, got ${parts.length}`,
    hint,
  );
}

function modeOf(mnemonic: Mnemonic, role: OperandRole, tokens: readonly Token[]): OperandMode {
  if (!isEnclosed(tokens)) {
    if (role !== 'destination') return 'constant';
    if (mnemonic === 'jnz') return 'direct';
    const written = tokens.length === 1 ? tokens[0].text : 'address';
    throw new Fault(
      'operand-mode',
      tokens,
      'a destination must be in parentheses',
      `write (${written})`,
    );
  }
  if (role === 'constant') {
    throw new Fault(
      'operand-mode',
      tokens,
      `"${mnemonic}" takes a constant, not an address`,
      'to compute its value, write over the word that holds the operand',
    );
  }
  if (!isEnclosed(tokens.slice(1, -1))) return 'direct';
  if (role === 'destination') return 'indirect';
  throw new Fault(
    'operand-mode',
    tokens,
    'a source cannot be indirect',
    'to read through a pointer, use "load pointer, (destination)" from std.i, which copies the pointer into the operand of a move',
  );
}

export function parseInstruction(
  mnemonic: Mnemonic,
  head: Token,
  rest: readonly Token[],
  report: Report,
): Instruction {
  const roles = OPERAND_ROLES[mnemonic];
  const parts = operandsOf(
    head,
    rest,
    roles.map((role) => EXAMPLES[role]),
  );
  const operands = parts.map((tokens) => report.attempt(() => parseExpression(tokens, head)));
  const modes = parts.map(
    (tokens, i) => operands[i] && report.attempt(() => modeOf(mnemonic, roles[i], tokens)),
  );
  return { form: FORMS.get(`${mnemonic} ${modes}`), operands };
}
