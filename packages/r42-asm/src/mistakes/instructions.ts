// The mistakes that show in the values of an instruction's operands.
import { Io, Memory } from '@bw/r42-vm';
import type { Instruction } from '../instruction.ts';
import { hex } from '../numbers.ts';
import { Fault, type Report } from '../report.ts';
import type { Value } from '../syntax.ts';
import { addressesAsValues } from './address-as-value.ts';
import {
  fixedAddress,
  hasLeadingPlus,
  ioNameIn,
  type Operand,
  type Resolved,
  useOf,
} from './operand.ts';
import { type IsVariable, readInExpression } from './read-in-expression.ts';

function lostWrite(operand: Operand): Fault | undefined {
  const address = fixedAddress(operand);
  if (operand.use !== 'write' || address >> 8 !== Memory.SensorPage) return undefined;
  return new Fault(
    'read-only-write',
    operand.expression.tokens,
    `${hex(address)}h is in the read-only I/O bank, so this write is dropped`,
    'for a variable, define a label, with a name that ioram.i does not use',
  );
}

function jumpIntoIo(operand: Operand): Fault | undefined {
  const address = fixedAddress(operand);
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
function ioNameInOtherCase(operand: Operand, spellsExactly: boolean): Fault | undefined {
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

/** The instruction with the values of its operands, unless one of them could not be parsed. */
export function resolveInstruction(
  { form, operands }: Instruction,
  values: readonly (Value | undefined)[],
): Resolved | undefined {
  if (!form || !operands.every((each) => each !== undefined)) return undefined;
  return {
    form,
    operands: operands.map((expression, i) => ({
      expression,
      value: values[i],
      use: useOf(form, i),
    })),
  };
}

/** A constant counts by its name, since its value may equal an address by chance. */
function variablesOf(operands: readonly Operand[]): IsVariable {
  const variables = new Set<number | string>();
  for (const { use, value, expression } of operands) {
    if (!value || (use !== 'read' && use !== 'write')) continue;
    variables.add(keyOf(value));
    if (!value.relocatable)
      variables.add(expression.tokens.find(({ kind }) => kind === 'name')?.text ?? '');
  }
  return (value, { kind, text }) =>
    variables.has(kind === 'name' && !value.relocatable ? text : keyOf(value));
}

/** Looks at a whole program, since its other instructions tell what an operand means. */
export function reportMistakes(instructions: readonly Resolved[], report: Report): void {
  const operands = instructions.flatMap((each) => each.operands);
  // Only an operand with an operator in it, or one in an I/O page, can be at fault.
  const suspects = operands.filter(
    (each) => each.expression.steps.length > 1 || fixedAddress(each) >= Io.PC,
  );
  const spellsExactly = suspects.some((operand) => {
    const [token, name] = ioNameIn(operand) ?? [];
    return token !== undefined && token.text === name;
  });
  // With `config`, a page of I/O can show RAM.
  const remapped = new Set(
    instructions.flatMap((each) =>
      each.form.mnemonic === 'config' ? fixedAddress(each.operands[0]) >> 8 : [],
    ),
  );
  const isVariable = variablesOf(operands);
  for (const operand of suspects) {
    const isMeant = hasLeadingPlus(operand) || remapped.has(fixedAddress(operand) >> 8);
    const fault =
      readInExpression(operand.expression, isVariable) ??
      (isMeant ? undefined : (jumpIntoIo(operand) ?? lostWrite(operand)));
    const doubt = ioNameInOtherCase(operand, spellsExactly);
    if (fault) report.error(fault);
    else if (doubt) report.warn(doubt);
  }
  for (const fault of addressesAsValues(instructions)) report.error(fault);
}
