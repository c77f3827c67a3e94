import { decodeText, fileError, readFileBounded, safeText, UserError } from '@private/shell';
import {
  type ConnectMaskOptions,
  connectMask,
  MazeLimits,
  maskFromPixels,
  maskFromWord,
} from '@retro/kafka-maze';
import type { Flags } from './flags.ts';
import { decodePng, isPng } from './png.ts';

type ShapeFlags = Pick<Flags, 'mask' | 'word' | 'maskParts' | 'invert' | 'width' | 'height'>;

const LARGEST_FILE = 16 * 1024 * 1024;

/** Reads a picture in which `#` is a wall, and a dot or a space is free. */
function readRows(path: string, text: string): string[] {
  if (text.includes('\0')) throw fileError('read', path, 'it is not text or a PNG picture');
  // Editors add and strip blanks at the ends as they please, so those never count.
  const lines = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const first = lines.findIndex((line) => line !== '');
  if (first < 0) throw new UserError(`${safeText(path)} is empty`);
  lines.forEach((line, y) => {
    const x = line.search(/[^#. \u00a0]/);
    if (x < 0) return;
    const place = `${safeText(path)}:${y + 1}:${x + 1}`;
    throw new UserError(
      `${place}: a mask holds only #, dots and spaces, got "${safeText(line[x])}"`,
    );
  });
  const rows = lines.slice(first);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (Math.max(width, rows.length) > MazeLimits.MaxSide) {
    throw new UserError(
      `${safeText(path)} is ${width} × ${rows.length}, and no side may pass ${MazeLimits.MaxSide}`,
    );
  }
  return rows.map((row) => row.padEnd(width));
}

/** The shape that `--mask` or `--word` gives, if any. */
export function readShape(flags: ShapeFlags): ConnectMaskOptions | undefined {
  const { mask: path, word, maskParts: parts, invert = false } = flags;
  if (word !== undefined) return maskFromWord(word, { height: flags.height });
  if (path === undefined) return undefined;
  const bytes = readFileBounded(path, LARGEST_FILE);
  if (isPng(bytes)) return maskFromPixels(decodePng(path, bytes), { ...flags, parts });
  const rows = readRows(path, decodeText(bytes));
  const { width = rows[0].length, height = rows.length } = flags;
  const mask = (x: number, y: number): boolean => (rows[y]?.[x] === '#') !== invert;
  return parts ? connectMask({ width, height, mask, parts }) : { width, height, mask };
}
