export { counted, grouped, listed } from './words.ts';

type Point = Readonly<Record<'x' | 'y', number>>;
type Size = Readonly<Record<'width' | 'height', number>>;

const LONGEST_QUOTE = 40;

/** A short, safe spelling of any value, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    const isLong = value.length > LONGEST_QUOTE;
    return JSON.stringify(isLong ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : 'an object';
}

/** Throws the one sentence that every package uses: `width must be …, got …`. */
export function throwBadArgument(
  Kind: new (message: string) => Error,
  name: string,
  allowed: string,
  value: unknown,
): never {
  throw new Kind(`${name} must be ${allowed}, got ${describe(value)}`);
}

export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function refuseNumber(name: string, allowed: string, value: unknown): never {
  return throwBadArgument(typeof value === 'number' ? RangeError : TypeError, name, allowed, value);
}

export function checkInteger(
  name: string,
  value: unknown,
  min: number = Number.MIN_SAFE_INTEGER,
  max: number = Number.MAX_SAFE_INTEGER,
): number {
  // Adding 0 turns -0 into 0.
  if (isIntegerIn(value, min, max)) return value + 0;
  return refuseNumber(name, `an integer from ${min} to ${max}`, value);
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return refuseNumber(name, `a number from ${min} to ${max}`, value);
}

export function checkBoolean(name: string, value: unknown): boolean {
  return typeof value === 'boolean'
    ? value
    : throwBadArgument(TypeError, name, 'true or false', value);
}

export function checkString(name: string, value: unknown): string {
  return typeof value === 'string' ? value : throwBadArgument(TypeError, name, 'a string', value);
}

export function checkFunction<T>(name: string, value: T): T {
  return typeof value === 'function'
    ? value
    : throwBadArgument(TypeError, name, 'a function', value);
}

export function checkObject<T>(name: string, value: T): T {
  if (isObject(value) && !Array.isArray(value)) return value;
  return throwBadArgument(TypeError, name, 'an object', value);
}

export function checkArray<T extends readonly unknown[]>(name: string, value: T): T {
  return Array.isArray(value) ? value : throwBadArgument(TypeError, name, 'an array', value);
}

/** A new list of what `checkItem` gives for each item, which it is handed with its name. */
export function checkList<T, U>(
  name: string,
  list: readonly T[],
  checkItem: (name: string, item: T, index: number) => U,
  most?: number,
): U[] {
  checkInteger(`${name}.length`, checkArray(name, list).length, 0, most);
  return Array.from(list, (item, i) => checkItem(`${name}[${i}]`, item, i));
}

/** A copy of a point, which must lie inside a grid of that size. */
export function checkPoint(name: string, point: Point, { width, height }: Size): Point {
  const x = checkInteger(`${name}.x`, checkObject(name, point).x, 0, width - 1);
  return { x, y: checkInteger(`${name}.y`, point.y, 0, height - 1) };
}

export function checkOneOf<T>(name: string, value: unknown, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  const Kind = typeof value === typeof allowed[0] ? RangeError : TypeError;
  return throwBadArgument(Kind, name, `one of ${allowed.map(describe).join(', ')}`, value);
}

/** Accepts a `Buffer`, and a `Uint8Array` from another realm, which `instanceof` would not. */
export function checkBytes(name: string, value: unknown): Uint8Array {
  if (Object.prototype.toString.call(value) === '[object Uint8Array]') return value as Uint8Array;
  return throwBadArgument(TypeError, name, 'a Uint8Array', value);
}

/** Checks that a state is of the kind expected, by a field that its `internal` must have. */
export function checkState<T>(name: string, value: T, field: string, allowed: string): T {
  if (isObject(value) && isObject(value.internal) && field in value.internal) return value;
  return throwBadArgument(TypeError, name, allowed, value);
}
