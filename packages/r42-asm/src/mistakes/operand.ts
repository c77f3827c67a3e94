import { type InstructionForm, Io, OPERAND_ROLES } from '@bw/r42-vm';
import { lookUp } from '../symbols.ts';
import type { Expression, Token, Value } from '../syntax.ts';

/** What an operand's value is: plain, or an address that is read, written or jumped to. */
type Use = 'number' | 'read' | 'write' | 'jump';

export interface Operand {
  readonly expression: Expression;
  readonly value: Value | undefined;
  readonly use: Use;
}

/** An instruction whose operands have their values. */
export interface Resolved {
  readonly form: InstructionForm;
  readonly operands: readonly Operand[];
}

export function useOf({ mnemonic, modes }: InstructionForm, index: number): Use {
  if (modes[index] === 'constant') return 'number';
  if (modes[index] !== 'direct' || OPERAND_ROLES[mnemonic][index] !== 'destination') return 'read';
  return mnemonic === 'jnz' ? 'jump' : 'write';
}

/** Gives -1 for an address that moves with the program. */
export function fixedAddress({ value }: Operand): number {
  return value && !value.relocatable ? Number(value.amount) & 0xffff : -1;
}

/** The token of an operand that names an I/O word of `ioram.i`, and that word's own spelling. */
export function ioNameIn(operand: Operand): [Token, string] | undefined {
  if (fixedAddress(operand) < Io.PC) return undefined;
  for (const token of operand.expression.tokens) {
    const name = token.kind === 'name' ? lookUp(token)[0]?.name : undefined;
    if (name?.line.builtIn && Object.hasOwn(Io, name.text)) return [token, name.text];
  }
  return undefined;
}

/** A `+` before a value is how a program says that it means that very address. */
export function hasLeadingPlus({ expression }: Operand): boolean {
  const first = expression.tokens.find(({ text }) => text !== '(');
  return first?.text === '+' && !first.line.builtIn;
}
