import { Memory } from '@bw/r42-vm';
import { compute, evaluate, resolveConstants } from './evaluate.ts';
import { reportMistakes, resolveInstruction } from './mistakes/instructions.ts';
import {
  HIGHEST_VALUE,
  type LineSpan,
  LOWEST_VALUE,
  type ObjectSymbol,
  type R42Object,
} from './object.ts';
import type { Content, Program } from './program.ts';
import { Fault, type Report } from './report.ts';
import { checkCount, tooLargeFault } from './statements.ts';
import type { Expression, Value } from './syntax.ts';

/** The statements that take any words, and where each lies. */
interface Layout {
  readonly contents: Content[];
  readonly lines: LineSpan[];
  readonly size: number;
}

function sizeOf(content: Content, report: Report): number {
  if (content.kind === 'instruction') return 1 + content.operands.length;
  if (content.kind === 'words') return content.values.length;
  const { tokens } = content.size;
  const { amount = 0n, relocatable = false } = evaluate(content.size, report) ?? {};
  if (!relocatable) return checkCount('the size of a .space', tokens, amount);
  throw new Fault(
    'label-arithmetic',
    tokens,
    'the size of a .space must be a constant, not a label',
  );
}

/** Gives every label and statement its offset. */
function layOut({ statements }: Program, report: Report): Layout {
  const contents: Content[] = [];
  const lines: LineSpan[] = [];
  let offset = 0;
  for (const statement of statements) {
    if (statement.kind === 'label') {
      statement.value = { amount: BigInt(offset), relocatable: true };
      statement.state = 'resolved';
      continue;
    }
    const { content, head, origin } = statement;
    const count = report.attempt(() => sizeOf(content, report)) ?? 0;
    if (offset + count > Memory.Words) report.halt(tooLargeFault(head));
    if (count === 0) continue;
    const kind = content.kind === 'instruction' ? 'instruction' : 'data';
    contents.push(content);
    lines.push({ offset, count, kind, file: origin.file, line: origin.number });
    offset += count;
  }
  return { contents, lines, size: offset };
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

function symbolsOf({ globals }: Program): ObjectSymbol[] {
  return [...(globals.exact?.values() ?? [])].flatMap(({ name, kind, value }) => {
    if (!value || name.line.builtIn || (kind === 'constant' && !fitsWord(value))) return [];
    return { name: name.text, value: Number(value.amount), relocatable: value.relocatable };
  });
}

/** Turns a program into an object, which is valid only if `report` has no errors afterwards. */
export function emit(program: Program, report: Report): R42Object {
  const { contents, lines, size } = layOut(program, report);
  resolveConstants(program.constants, report);

  const words = new Uint16Array(size);
  const relocations: number[] = [];
  const write = (expressions: readonly (Expression | undefined)[], first: number) =>
    expressions.map((expression, index) => {
      const value = wordValue(expression, report);
      words[first + index] = Number(value?.amount ?? 0);
      if (value?.relocatable) relocations.push(first + index);
      return value;
    });
  const instructions = contents.flatMap((content, index) => {
    const { offset } = lines[index];
    if (content.kind === 'words') write(content.values, offset);
    if (content.kind !== 'instruction') return [];
    words[offset] = content.form?.word ?? 0;
    return resolveInstruction(content, write(content.operands, offset + 1)) ?? [];
  });
  reportMistakes(instructions, report);

  const sources = Array.from(program.texts, ([file, text]) => ({ file, text }));
  return { words, relocations, symbols: symbolsOf(program), lines, sources };
}
