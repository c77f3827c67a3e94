import { fileError, readFileBounded, safeText, UserError } from '@private/shell';
import { MazeLimits } from '@retro/kafka-maze';
import { decodeText } from '../decode-text.ts';

export interface Mask {
  readonly width: number;
  readonly height: number;
  isWall(x: number, y: number): boolean;
}

const LARGEST_FILE = 16 * 1024 * 1024;

/** Reads a picture in which `#` is a wall, and a dot or a space is free. */
export function readMask(path: string): Mask {
  const text = decodeText(readFileBounded(path, LARGEST_FILE));
  if (text.includes('\0')) throw fileError('read', path, 'it is not text, which a mask must be');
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
  return { width, height: rows.length, isWall: (x, y) => rows[y]?.[x] === '#' };
}
