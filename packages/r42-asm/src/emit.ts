import { Memory } from '@bw/r42-vm';
import { compute, evaluate, settle } from './evaluate.ts';
import {
  HIGHEST_VALUE,
  type LineSpan,
  LOWEST_VALUE,
  type ObjectSymbol,
  type R42Object,
} from './object.ts';
import type { Content, Program } from './program.ts';
import { Fault, type Report } from './report.ts';
import { tooLargeFault } from './statements.ts';
import type { Expression, SourceLine, Value } from './syntax.ts';
import { type Resolved, warnOfInstructions } from './warnings/instructions.ts';

interface Placed {
  readonly content: Content;
  readonly origin: SourceLine;
  readonly offset: number;
  readonly count: number;
}

function sizeOf(content: Content, report: Report): number {
  if (content.kind === 'instruction') return 1 + content.operands.length;
  if (content.kind === 'words') return content.values.length;
  const { tokens } = content.size;
  const { amount = 0n, relocatable = false } = evaluate(content.size, report) ?? {};
  if (relocatable) {
    report.error(
      new Fault('label-arithmetic', tokens, 'the size of a .space must be a constant, not a label'),
    );
  } else if (amount < 0 || amount > Memory.Words) {
    report.error(
      new Fault(
        'out-of-range',
        tokens,
        `the size of a .space must be from 0 to ${Memory.Words}, got ${amount}`,
      ),
    );
  } else {
    return Number(amount);
  }
  return 0;
}

/** Gives every label and statement its offset. */
function layOut({ statements }: Program, report: Report): Placed[] {
  const placed: Placed[] = [];
  let offset = 0;
  for (const statement of statements) {
    if (statement.kind === 'label') {
      statement.value = { amount: BigInt(offset), relocatable: true };
      statement.state = 'settled';
      continue;
    }
    const count = sizeOf(statement.content, report);
    if (offset + count > Memory.Words) report.halt(tooLargeFault(statement.head));
    if (count > 0)
      placed.push({ content: statement.content, origin: statement.origin, offset, count });
    offset += count;
  }
  return placed;
}

function fitsWord({ amount }: Value): boolean {
  return amount >= LOWEST_VALUE && amount <= HIGHEST_VALUE;
}

function wordValue(expression: Expression | undefined, report: Report): Value | undefined {
  const value = expression && compute(expression, report);
  if (!expression || !value || fitsWord(value)) return value;
  report.error(
    new Fault(
      'out-of-range',
      expression.tokens,
      `a word must be from ${LOWEST_VALUE} to ${HIGHEST_VALUE}, got ${value.amount}`,
    ),
  );
  return undefined;
}

function valuesOf(content: Content, report: Report): (Value | undefined)[] {
  if (content.kind === 'space') return [];
  if (content.kind === 'words') return content.values.map((value) => wordValue(value, report));
  const operands = content.operands.map((operand) => wordValue(operand, report));
  return [{ amount: BigInt(content.form?.word ?? 0), relocatable: false }, ...operands];
}

function symbolsOf({ globals }: Program): ObjectSymbol[] {
  return globals.definitions().flatMap(({ name, kind, value }) => {
    if (!value || name.line.builtIn || (kind === 'constant' && !fitsWord(value))) return [];
    return { name: name.text, value: Number(value.amount), relocatable: value.relocatable };
  });
}

function spanOf({ content, origin, offset, count }: Placed): LineSpan {
  const kind = content.kind === 'instruction' ? 'instruction' : 'data';
  return { offset, count, kind, file: origin.file, line: origin.number };
}

/** Turns a program into an object, which is sound only if `report` has no errors afterwards. */
export function emit(program: Program, report: Report): R42Object {
  const placed = layOut(program, report);
  settle(program.constants, report);
  const words = new Uint16Array(placed.reduce((total, { count }) => total + count, 0));
  const relocations: number[] = [];
  const instructions: Resolved[] = [];
  for (const { content, offset } of placed) {
    const values = valuesOf(content, report);
    if (content.kind === 'instruction')
      instructions.push({ instruction: content, values: values.slice(1) });
    for (const [index, value] of values.entries()) {
      words[offset + index] = Number(value?.amount ?? 0);
      if (value?.relocatable) relocations.push(offset + index);
    }
  }
  warnOfInstructions(instructions, report);
  const sources = Array.from(program.texts, ([file, text]) => ({ file, text }));
  return { words, relocations, symbols: symbolsOf(program), lines: placed.map(spanOf), sources };
}
