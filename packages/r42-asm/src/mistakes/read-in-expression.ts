import { Io } from '@bw/r42-vm';
import { valueIfValid } from '../evaluate.ts';
import { parseExpression } from '../expression.ts';
import { Fault } from '../report.ts';
import type { Expression, Token, Value } from '../syntax.ts';

/** Whether the program reads or writes somewhere the address that `token` begins. */
export type IsVariable = (value: Value, token: Token) => boolean;

const TESTS = new Set(['<', '<=', '>', '>=', '==', '!=', '!', '&&', '||', '?']);

/** The operator that the parentheses from `open` to `close` are an operand of, if any. */
function operatorBeside(tokens: readonly Token[], open: number, close: number): Token | undefined {
  let [left, right] = [open - 1, close + 1];
  while (tokens[left]?.text === '(' && tokens[right]?.text === ')')
    [left, right] = [left - 1, right + 1];
  if (tokens[right] && tokens[right].text !== ')') return tokens[right];
  // A lone + is how a program says that it means the number.
  const isLonePlus = tokens[left]?.text === '+' && (tokens[left - 1]?.text ?? '(') === '(';
  return isLonePlus || tokens[left]?.text === '(' ? undefined : tokens[left];
}

/** Whether a group in parentheses looks like a read of memory, and not like plain grouping. */
function looksLikeRead(group: readonly Token[], isVariable: IsVariable): boolean {
  const inside = group.slice(1, -1);
  const value = valueIfValid(parseExpression(inside, group[0]));
  if (!value) return false;
  const isOneWord = inside.length === 1;
  if (isOneWord && !value.relocatable && value.amount >= Io.PC && value.amount <= 0xffff)
    return true;
  // A macro puts parentheses round a parameter, whatever that stands for.
  if (inside[0].frame !== group[0].frame) return false;
  if (value.relocatable) return isOneWord || isVariable(value, inside[0]);
  return isOneWord && isVariable(value, inside[0]);
}

/** The first `(address)` that an operator takes, and so does not read, with that operator. */
function findFalseRead(
  { tokens }: Expression,
  isVariable: IsVariable,
): [Token[], Token] | undefined {
  let open = -1;
  for (const [at, { text }] of tokens.entries()) {
    if (text === '(') open = at;
    if (text !== ')' || open < 0) continue;
    const group = tokens.slice(open, at + 1);
    const operator = operatorBeside(tokens, open, at);
    if (operator && !operator.line.builtIn && looksLikeRead(group, isVariable))
      return [group, operator];
    open = -1;
  }
  return undefined;
}

/** The error for `(X) + 1` and its kind. */
export function readInExpression(
  expression: Expression,
  isVariable: IsVariable,
): Fault | undefined {
  const found = expression.steps.length > 1 && findFalseRead(expression, isVariable);
  if (!found) return undefined;
  const [group, operator] = found;
  const read = group.length === 3 ? `(${group[1].text})` : '(…)';
  const remedy = TESTS.has(operator.text)
    ? `to test the word, use jz, jeq, jlt or another jump of std.i, as in "jlt ${read}, 12, target"`
    : `to compute with the word, give it an instruction of its own, as in "add ${read}, 1, (result)"`;
  return new Fault(
    'read-in-expression',
    group,
    `memory is not read here: beside "${operator.text}", ${read} is only the address`,
    `${remedy}; for the address, drop the parentheses`,
  );
}

/** The error for `.if (DISTANCE)` and its kind. */
export function readInCondition({ tokens }: Expression): Fault | undefined {
  const groups = tokens.map((_, at) => tokens.slice(at, at + 3));
  const read = groups.find(
    (group) =>
      group[0].text === '(' &&
      group[2]?.text === ')' &&
      group[0].frame === group[1].frame &&
      looksLikeRead(group, () => false),
  );
  return (
    read &&
    new Fault(
      'read-in-expression',
      read,
      'memory is not read here: a ".if" is settled once, by the assembler',
      'to test the word as the program runs, use jz, jeq, jlt or another jump of std.i',
    )
  );
}
