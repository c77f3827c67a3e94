import { checkBoolean, checkNumber, checkString, throwBadArgument } from '@private/checks';
import type { Rect } from '@retro/kafka-maze';
import type { BookOptions, Length, Paper } from './options.ts';

/** A sheet in points. */
export interface Sheet {
  readonly size: [width: number, height: number];
  /** What the margins leave of a page. Pages count from 1. */
  areaOf(page: number): Rect;
}

const INCH = 72;
const MM_IN_AN_INCH = 25.4;
const SIDE = { least: 3, most: 100, leastPrinted: 1.75 } as const;
const NAMED = new Map([
  ['a4', '210x297mm'],
  ['a5', '148x210mm'],
  ['letter', '8.5x11'],
]);

function readSize(paper: Paper): number[] {
  const name = checkString('paper', paper).toLowerCase();
  const [, width, height, unit] = /^([\d.]+)x([\d.]+)(mm|in)?$/.exec(NAMED.get(name) ?? name) ?? [];
  const sides = [width, height].map((side) => Number(side) / (unit === 'mm' ? MM_IN_AN_INCH : 1));
  if (sides.every((side) => side >= SIDE.least && side <= SIDE.most)) return sides;
  const allowed = `a4, a5, letter, or a size such as 6x9 or 170x240mm, of ${SIDE.least} to ${SIDE.most} inches a side`;
  return throwBadArgument(RangeError, 'paper', allowed, paper);
}

function readLength(name: string, length: Length): number {
  if (typeof length !== 'string') return checkNumber(name, length, 0, SIDE.most);
  if (/^\d+(\.\d+)?mm$/.test(length)) return Number.parseFloat(length) / MM_IN_AN_INCH;
  return throwBadArgument(RangeError, name, 'inches, or millimetres such as "12mm"', length);
}

export function readSheet(options: BookOptions): Sheet {
  const { paper = 'a4', landscape = false, margin = 0.5, gutter = 0.25 } = options;
  const sides = readSize(paper).map((side) => side * INCH);
  const [width, height] = checkBoolean('landscape', landscape) ? sides.reverse() : sides;
  const [blank, binding] = [
    readLength('margin', margin) * INCH,
    readLength('gutter', gutter) * INCH,
  ];
  const printed = { width: width - 2 * blank - binding, height: height - 2 * blank };
  if (Math.min(printed.width, printed.height) < SIDE.leastPrinted * INCH) {
    throw new RangeError(`margin and gutter must leave ${SIDE.leastPrinted} inches of the paper`);
  }
  return {
    size: [width, height],
    areaOf: (page) => ({ x: blank + (page % 2) * binding, y: blank, ...printed }),
  };
}
