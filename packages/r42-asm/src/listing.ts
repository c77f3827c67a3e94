import { Memory } from '@bw/r42-vm';
import { link } from './link.ts';
import { hex } from './numbers.ts';
import type { LineSpan, R42Object } from './object.ts';
import { printable, printableLine } from './printable.ts';
import { linesOf } from './source-text.ts';

const WORDS_PER_ROW = 4;
const ROW_WIDTH = 'FFFF  '.length + WORDS_PER_ROW * "FFFF' ".length;

function spansByLine({ lines }: R42Object): Map<string, LineSpan[]> {
  const groups = new Map<string, LineSpan[]>();
  for (const span of lines) {
    const key = `${span.line} ${span.file}`;
    const group = groups.get(key);
    if (group) group.push(span);
    else groups.set(key, [span]);
  }
  return groups;
}

function symbolTable({ symbols }: R42Object, address: number): string[] {
  const rows = symbols.map(({ name, value, relocatable }) =>
    relocatable
      ? `${hex((value + address) & 0xffff)}' ${printable(name)}`
      : `${hex(value & 0xffff)}  ${printable(name)}`,
  );
  return rows.length > 0 ? ['; symbols', ...rows, ''] : [];
}

/**
 * Each source line beside its address and words, and then the symbols.
 *
 * A `'` marks what is relocated. The text is safe to send to a terminal.
 *
 * @param address - Where the program is loaded. Default: 0.
 * @group Read programs back
 * @throws RangeError when the program would run past FFFFh.
 * @example
 * ```ts
 * import { assemble, formatListing } from '@bw/r42-asm';
 *
 * const { object } = assemble('nop 5\nhalt: jnz 1, halt');
 * if (object) console.log(formatListing(object));
 * ```
 */
export function formatListing(object: R42Object, address: number = 0): string {
  const words = link(object, address);
  const relocated = new Set(object.relocations);
  const spans = spansByLine(object);

  function rowsOf({ offset, count }: LineSpan): string[] {
    const own = words.subarray(offset, offset + count);
    if (count > WORDS_PER_ROW && own.every((word, i) => word === 0 && !relocated.has(offset + i))) {
      return [`${hex(address + offset)}  0000 x ${count}`];
    }
    const cells = Array.from(own, (word, i) => hex(word) + (relocated.has(offset + i) ? "'" : ' '));
    return Array.from({ length: Math.ceil(count / WORDS_PER_ROW) }, (_, row) => {
      const first = row * WORDS_PER_ROW;
      return `${hex(address + offset + first)}  ${cells.slice(first, first + WORDS_PER_ROW).join(' ')}`;
    });
  }

  const files = object.sources.flatMap(({ file, text }) => [
    `; ${printable(file)}`,
    ...linesOf(text).flatMap((line, index) => {
      const [first = '', ...others] = spans.get(`${index + 1} ${file}`)?.flatMap(rowsOf) ?? [];
      return [
        `${first.padEnd(ROW_WIDTH)}${String(index + 1).padStart(5)}  ${printableLine(line)}`,
        ...others,
      ];
    }),
    '',
  ]);
  const sticks = Math.ceil((address + words.length) / Memory.PageWords);
  const total = `; words: ${words.length}, sticks needed: ${sticks}`;
  return [...files, ...symbolTable(object, address), total]
    .map((row) => `${row.trimEnd()}\n`)
    .join('');
}
