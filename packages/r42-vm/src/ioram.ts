import { Io, Item, Matter } from './layout.ts';

function prefixed(prefix: string, numbers: Readonly<Record<string, number>>): [string, number][] {
  return Object.entries(numbers).map(([name, value]) => [
    prefix + name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase(),
    value,
  ]);
}

/**
 * Every name of `ioram.i` with its value: the I/O words, then `OBJ_…`, then `MAT_…`.
 *
 * @group Name addresses and numbers
 */
export const IORAM_SYMBOLS: Readonly<Record<string, number>> = Object.fromEntries([
  ...Object.entries(Io),
  ...prefixed('OBJ_', Item),
  ...prefixed('MAT_', Matter),
]);
