interface BinaryOperator {
  /** The higher, the tighter it binds, as in C. */
  readonly precedence: number;
  readonly apply: (a: bigint, b: bigint) => bigint | boolean;
}

const BY_PRECEDENCE: readonly Readonly<Record<string, BinaryOperator['apply']>>[] = [
  { '||': (a, b) => a !== 0n || b !== 0n },
  { '&&': (a, b) => a !== 0n && b !== 0n },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << b, '>>': (a, b) => a >> b },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / b, '%': (a, b) => a % b },
];

export const BINARY_OPERATORS: ReadonlyMap<string, BinaryOperator> = new Map(
  BY_PRECEDENCE.flatMap((level, index) =>
    Object.entries(level).map(([sign, apply]) => [sign, { precedence: index + 1, apply }] as const),
  ),
);

type UnaryOperator = (a: bigint) => bigint | boolean;

export const UNARY_OPERATORS: ReadonlyMap<string, UnaryOperator> = new Map<string, UnaryOperator>([
  ['+', (a) => a],
  ['-', (a) => -a],
  ['~', (a) => ~a & 0xffffn],
  ['!', (a) => a === 0n],
]);
