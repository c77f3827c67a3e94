import { IORAM_SYMBOLS } from '@bw/r42-vm';
import { hex } from './numbers.ts';
import { STD } from './std.ts';

function ioram(): string {
  const definitions = Object.entries(IORAM_SYMBOLS).map(
    ([name, value]) => `${name.padEnd(15)} = ${value > 0xff ? `0x${hex(value)}` : value}\n`,
  );
  return `; The I/O words, the objects (OBJ_) and the materials (MAT_).\n${definitions.join('')}`;
}

/**
 * The text of the two files that any program may include.
 *
 * Neither takes any words by itself.
 *
 * @group Assemble
 */
export const BUILT_IN_INCLUDES: Readonly<Record<'ioram.i' | 'std.i', string>> = {
  'ioram.i': ioram(),
  'std.i': STD,
};
