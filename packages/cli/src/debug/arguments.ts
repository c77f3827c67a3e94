import { addressOf, type Place, type PlaceFailure, type Session } from '@bw/debugger';
import { UserError } from '@private/shell';

/** A whole number, which may be written as it is printed: `200,000`. */
export function parseNumber(
  text: string,
  what: string,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): number {
  const number = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
  if (number >= min && number <= max) return number;
  const range = max === Number.MAX_SAFE_INTEGER ? `from ${min}` : `from ${min} to ${max}`;
  throw new UserError(`${what} must be a whole number ${range}, got "${text}"`);
}

export function parseCount(text: string, max?: number): number {
  return text === '' ? 1 : parseNumber(text, 'the count', 1, max);
}

export function parseCycle({ cycle, firstCycle, lastCycle }: Session, text: string): number {
  if (text === 'start') return firstCycle;
  if (text === 'end') return lastCycle;
  const number = parseNumber(text.replace(/^[+-]/, ''), 'the cycle', 0);
  if (text.startsWith('-')) return Math.max(0, cycle - number);
  return text.startsWith('+') ? Math.min(lastCycle, cycle + number) : number;
}

/** Where code is meant, a decimal number is a line, as in other debuggers. */
export function parseCodePlace(text: string): Place {
  const match = /^(?:(.*):)?(\d+)$/.exec(text);
  return match ? { file: match[1] || undefined, line: parseNumber(match[2], 'the line', 1) } : text;
}

export function unwrap<Result extends { readonly ok: true }>(
  result: Result | PlaceFailure,
): Result {
  if (result.ok) return result;
  throw new UserError(result.message);
}

export function wordAddress(session: Session, text: string): number {
  if (text === '') throw new UserError('name a word: a label, an I/O word or an address');
  return unwrap(addressOf(session, text)).address;
}

export function codeAddress(session: Session, text: string): number {
  return text === '' ? session.cpu.pc : unwrap(addressOf(session, parseCodePlace(text))).address;
}
