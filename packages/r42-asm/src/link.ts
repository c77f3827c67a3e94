import { Memory } from '@bw/r42-vm';
import { checkInteger } from '@private/checks';
import { checkR42Object, type R42Object } from './object.ts';

/**
 * The words of a program, ready to be written to memory at `address`.
 *
 * @param address - Default: 0.
 * @group Load and store objects
 * @throws RangeError when the program would run past FFFFh.
 * @example
 * ```ts
 * import { assemble, link } from '@bw/r42-asm';
 *
 * const { object } = assemble('nop 5\nhalt: jnz 1, halt');
 * if (object) console.log(link(object, 0x100).at(-1)); // 258
 * ```
 */
export function link(object: R42Object, address: number = 0): Uint16Array {
  const words = Uint16Array.from(checkR42Object(object).words);
  checkInteger('address', address, 0, Memory.Words - Math.max(1, words.length));
  for (const offset of object.relocations) words[offset] += address;
  return words;
}
