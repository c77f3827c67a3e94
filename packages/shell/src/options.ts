import { InvalidArgumentError } from 'commander';

type Parser = (text: string) => number;

// `Number` alone would take '', '0x10' and 'Infinity'.
const INTEGER = /^[+-]?\d+(_\d+)*$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)$/;

function parser(spelling: RegExp, kind: string, min: number, max: number): Parser {
  return (text: string): number => {
    const value = spelling.test(text) ? Number(text.replaceAll('_', '')) : Number.NaN;
    if (value >= min && value <= max) return value + 0;
    throw new InvalidArgumentError(`It must be ${kind} from ${min} to ${max}.`);
  };
}

/** A commander parser for whole numbers, bounds included. `84_000` is read too. */
export function integerOption(
  min: number = Number.MIN_SAFE_INTEGER,
  max: number = Number.MAX_SAFE_INTEGER,
): Parser {
  return parser(INTEGER, 'an integer', min, max);
}

/** A commander parser for decimal numbers, bounds included. */
export function numberOption(min: number, max: number): Parser {
  return parser(DECIMAL, 'a number', min, max);
}

/** A commander parser for a flag that may be given several times. */
export function repeatedOption(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}
