import { BINARY_OPERATORS, UNARY_OPERATORS } from './operators.ts';
import { Fault } from './report.ts';
import type { Token, Value } from './syntax.ts';

/**
 * A fault is passed on as a value, so that the side of `&&`, `||` or `?:` that is not taken may divide
 * by zero, as in C. `undefined` stands for a fault that has been reported already.
 */
export type Outcome = Value | Fault | undefined;

const WORKING_BITS = 64;

export function isValue(outcome: Outcome): outcome is Value {
  return outcome !== undefined && !(outcome instanceof Fault);
}

export function valueAt(
  token: Token,
  result: bigint | boolean,
  relocatable: boolean = false,
): Outcome {
  const amount = BigInt(result);
  if (BigInt.asIntN(WORKING_BITS, amount) === amount) return { amount, relocatable };
  return new Fault('out-of-range', token, `this value needs more than ${WORKING_BITS} bits`);
}

function labelFault(operator: Token): Fault {
  return new Fault(
    'label-arithmetic',
    operator,
    `"${operator.text}" cannot be used on a label here: its address is unknown until the program is loaded`,
    'only label + constant, label - constant and label - label are allowed',
  );
}

export function applyUnary(operator: Token, a: Outcome): Outcome {
  const apply = UNARY_OPERATORS.get(operator.text);
  if (!isValue(a) || !apply || operator.text === '+') return a;
  return a.relocatable ? labelFault(operator) : valueAt(operator, apply(a.amount));
}

export function applyBinary(operator: Token, a: Outcome, b: Outcome): Outcome {
  const sign = operator.text;
  if (!isValue(a)) return a;
  if (!a.relocatable && sign === (a.amount === 0n ? '&&' : '||'))
    return valueAt(operator, sign === '||');
  if (!isValue(b)) return b;
  if ((a.relocatable || b.relocatable) && !movesAsOneLabel(sign, a, b)) return labelFault(operator);
  if ((sign === '/' || sign === '%') && b.amount === 0n) {
    return new Fault('division-by-zero', operator, 'division by zero');
  }
  if ((sign === '<<' || sign === '>>') && (b.amount < 0 || b.amount >= WORKING_BITS)) {
    return new Fault(
      'out-of-range',
      operator,
      `a shift must be from 0 to ${WORKING_BITS - 1}, got ${b.amount}`,
    );
  }
  const result = BINARY_OPERATORS.get(sign)?.apply(a.amount, b.amount) ?? 0n;
  return valueAt(operator, result, a.relocatable !== b.relocatable);
}

function movesAsOneLabel(sign: string, a: Value, b: Value): boolean {
  return sign === '+' ? a.relocatable !== b.relocatable : sign === '-' && a.relocatable;
}

export function applyConditional(
  operator: Token,
  test: Outcome,
  yes: Outcome,
  no: Outcome,
): Outcome {
  if (!isValue(test)) return test;
  if (test.relocatable) return labelFault(operator);
  return test.amount === 0n ? no : yes;
}
