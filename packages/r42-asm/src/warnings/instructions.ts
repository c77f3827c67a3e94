// The warnings that need the values of an instruction's operands.
import { type InstructionForm, Io, Memory, OPERAND_ROLES } from '@bw/r42-vm';
import type { Instruction } from '../instruction.ts';
import { hex } from '../numbers.ts';
import { Fault, type Report } from '../report.ts';
import type { Expression, Token, Value } from '../syntax.ts';
import { readInExpression } from './read-in-expression.ts';

/** What an operand's value is: plain, or an address that is read, written or jumped to. */
type Use = 'number' | 'read' | 'write' | 'jump';

interface Operand {
  readonly expression: Expression;
  readonly value: Value | undefined;
  readonly use: Use;
}

function useOf({ mnemonic, modes }: InstructionForm, index: number): Use {
  if (modes[index] === 'constant') return 'number';
  if (modes[index] !== 'direct' || OPERAND_ROLES[mnemonic][index] !== 'destination') return 'read';
  return mnemonic === 'jnz' ? 'jump' : 'write';
}

function fixedAddress(value: Value | undefined): number {
  return value && !value.relocatable ? Number(value.amount) & 0xffff : -1;
}

/** The token of an operand that names an I/O word of `ioram.i`, and that word's own spelling. */
function ioNameIn({ expression, value }: Operand): [Token, string] | undefined {
  if (fixedAddress(value) < Io.PC) return undefined;
  for (const token of expression.tokens) {
    const name = token.kind === 'name' ? token.frame.scope.find(token.text)[0]?.name : undefined;
    if (name?.line.builtIn && Object.hasOwn(Io, name.text)) return [token, name.text];
  }
  return undefined;
}

function lostWrite({ expression, value, use }: Operand): Fault | undefined {
  const address = fixedAddress(value);
  if (use !== 'write' || address >> 8 !== Memory.SensorPage) return undefined;
  return new Fault(
    'read-only-write',
    expression.tokens,
    `${hex(address)}h is in the read-only I/O bank, so this write is dropped`,
    'for a variable, define a label, with a name that ioram.i does not use',
  );
}

function jumpIntoIo(operand: Operand): Fault | undefined {
  const address = fixedAddress(operand.value);
  if (operand.use !== 'jump' || address < Io.PC) return undefined;
  const [token, name] = ioNameIn(operand) ?? [];
  // The words after the last control are free, and may hold code.
  if (!token && address > Io.VPLA && address >> 8 === Memory.ControlPage) return undefined;
  return new Fault(
    'jump-into-io',
    token ?? operand.expression.tokens,
    `this jumps to ${hex(address)}h, in an I/O page, where there is no code`,
    token
      ? `"${token.text}" is the I/O word ${name}: is a label missing?`
      : 'to jump to the address that a word holds, write ((word))',
  );
}

/**
 * `alive` means `ALIVE` only for want of a label of that spelling. A program may spell all the I/O
 * words its own way, so this is suspect only beside exact spellings, or where it kills the robot.
 */
function borrowedIoName(operand: Operand, spellsExactly: boolean): Fault | undefined {
  const [token, name] = ioNameIn(operand) ?? [];
  const isFatal = operand.use === 'write' && name === 'ALIVE';
  if (!token || token.text === name || !(spellsExactly || isFatal)) return undefined;
  return new Fault(
    'letter-case',
    token,
    `"${token.text}" is not defined, so it means the I/O word ${name}`,
    `define "${token.text}" if it is a variable, or else write ${name}`,
  );
}

function keyOf({ amount, relocatable }: Value): number {
  return (Number(amount) & 0xffff) + (relocatable ? Memory.Words : 0);
}

/** Sees each instruction once, and warns at the end, when it knows the habits of the whole program. */
export class InstructionWarnings {
  private readonly variables = new Set<number>();
  /** Only an operand with an operator in it, or one in an I/O page, can be at fault. */
  private readonly suspects: Operand[] = [];

  see({ form, operands }: Instruction, values: readonly (Value | undefined)[]): void {
    operands.forEach((expression, index) => {
      if (!form || !expression) return;
      const value = values[index];
      const use = useOf(form, index);
      if (value && (use === 'read' || use === 'write')) this.variables.add(keyOf(value));
      if (expression.steps.length > 1 || fixedAddress(value) >= Io.PC) {
        this.suspects.push({ expression, value, use });
      }
    });
  }

  warn(report: Report): void {
    const isVariable = (value: Value): boolean => this.variables.has(keyOf(value));
    const spellsExactly = this.suspects.some((operand) => {
      const [token, name] = ioNameIn(operand) ?? [];
      return token !== undefined && token.text === name;
    });
    for (const operand of this.suspects) {
      const fault =
        readInExpression(operand.expression, isVariable) ??
        jumpIntoIo(operand) ??
        lostWrite(operand) ??
        borrowedIoName(operand, spellsExactly);
      if (fault) report.warn(fault);
    }
  }
}
