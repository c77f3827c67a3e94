// Finds `jz DISTANCE, t` and its kind, and lets pass the addresses that go into pointers.
import { Fault } from '../report.ts';
import type { Frame } from '../syntax.ts';
import { fixedAddress, hasLeadingPlus, ioNameIn, type Operand, type Resolved } from './operand.ts';

/** Their first operand is a condition or a count. */
const TESTS = new Set(['jnz', 'movenz', 'nop']);

function isBareAddress(operand: Operand): boolean {
  const hasParentheses = operand.expression.tokens.some(({ text }) => text === '(');
  // With parentheses it is a `read-in-expression`, or a macro's way to take an address.
  if (operand.use !== 'number' || hasParentheses || hasLeadingPlus(operand)) return false;
  return ioNameIn(operand) !== undefined;
}

/** The call of a macro of `std.i` that an instruction belongs to, if any. */
function stdCallOf({ operands }: Resolved): Frame | undefined {
  const token = operands.at(-1)?.expression.tokens[0];
  return token?.line.builtIn ? token.frame : undefined;
}

function isMisused(instruction: Resolved, index: number, comparesPointer: boolean): boolean {
  const { form, operands } = instruction;
  if (index === 0 && TESTS.has(form.mnemonic)) return true;
  if (stdCallOf(instruction)) return !comparesPointer;
  const destination = operands[operands.length - 1];
  if (destination.use === 'write' && ioNameIn(destination)) return true;
  // Nobody computes an address from two constants at run time. A 0 may be written over first.
  const other = form.mnemonic === 'movenz' || operands.length < 3 ? undefined : operands[1 - index];
  return other?.use === 'number' && fixedAddress(other) > 0;
}

export function addressesAsValues(instructions: readonly Resolved[]): Fault[] {
  const suspects = instructions.filter(({ operands }) => operands.some(isBareAddress));
  if (suspects.length === 0) return [];
  const stores = suspects.filter((each) => !stdCallOf(each));
  const pointers = new Set(stores.map(({ operands }) => operands.at(-1)?.value?.amount));
  const readsPointer = ({ use, value }: Operand): boolean =>
    use === 'read' && pointers.has(value?.amount);
  const pointerTests = new Set(
    instructions.filter(({ operands }) => operands.some(readsPointer)).map(stdCallOf),
  );
  return suspects.flatMap((instruction) =>
    instruction.operands.flatMap((operand, index) => {
      const [token] = (isBareAddress(operand) && ioNameIn(operand)) || [];
      if (!token || !isMisused(instruction, index, pointerTests.has(stdCallOf(instruction))))
        return [];
      return new Fault(
        'address-as-value',
        token,
        `"${token.text}" is the address of an I/O word, not what it holds`,
        `write (${token.text}) to read it, or +${token.text} if the address is meant`,
      );
    }),
  );
}
