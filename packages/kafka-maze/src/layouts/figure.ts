import { checkInteger, checkObject } from '@private/checks';
import { MAX_SIDE, MIN_SIDE, NO_ROOM } from '../constants.ts';
import { readMask } from '../generate/mask.ts';
import type { ConnectMaskOptions } from '../masks/connect-mask.ts';
import type { Shape } from './shapes/shape.ts';

/** What the option `shape` leaves free, cropped, and measured in its own cells. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  /** Of the smallest circle round its middle that holds it. */
  readonly radius: number;
  /** Whether it covers a point, given from its middle. */
  covers(x: number, y: number): boolean;
}

export function readFigure(option: ConnectMaskOptions | undefined): Figure | undefined {
  if (option === undefined) return undefined;
  const width = checkInteger('shape.width', checkObject('shape', option).width, MIN_SIDE, MAX_SIDE);
  const height = checkInteger('shape.height', option.height, MIN_SIDE, MAX_SIDE);
  const mask = readMask(option.mask, width, height);
  // The border is the outer wall of a maze of tiles, whose rooms have an odd x and y.
  const isFree = (x: number, y: number): boolean =>
    x > 0 && y > 0 && x < width - 1 && y < height - 1 && !mask[y * width + x];
  const odd = (side: number): number[] => Array.from({ length: side >> 1 }, (_, i) => 2 * i + 1);
  const columns = odd(width);
  const spans = odd(height).flatMap((y) => {
    const free = columns.filter((x) => isFree(x, y));
    return free.length > 0 ? { y, left: free[0], right: free[free.length - 1] + 1 } : [];
  });
  if (spans.length === 0) throw new RangeError('shape must leave a room free');
  const left = Math.min(...spans.map((span) => span.left));
  const right = Math.max(...spans.map((span) => span.right));
  const [top, bottom] = [spans[0].y, spans[spans.length - 1].y + 1];
  const [midX, midY] = [(left + right) / 2, (top + bottom) / 2];
  const reaches = spans.map((span) => {
    const [x, y] = [Math.max(midX - span.left, span.right - midX) - 0.5, span.y + 0.5 - midY];
    return Math.sqrt(x * x + y * y);
  });
  return {
    width: right - left,
    height: bottom - top,
    radius: Math.max(0.5, ...reaches),
    covers: (x, y) => isFree(Math.floor(midX + x), Math.floor(midY + y)),
  };
}

/** Keeps the cells of a short bridge to each part. A search that crosses parts for free finds them. */
function bridgeParts(shape: Shape, kept: Uint8Array): void {
  const first = kept.indexOf(1);
  const cameFrom = new Int32Array(kept.length).fill(NO_ROOM);
  cameFrom[first] = first;
  for (let wave = [first]; wave.length > 0; ) {
    const nextWave: number[] = [];
    for (const cell of wave) {
      for (const side of shape.around(cell)) {
        const next = shape.neighbour(cell, side);
        if (next === NO_ROOM || cameFrom[next] !== NO_ROOM) continue;
        cameFrom[next] = cell;
        (kept[next] ? wave : nextWave).push(next);
        for (let back = cell; kept[next] && !kept[back]; back = cameFrom[back]) kept[back] = 1;
      }
    }
    wave = nextWave;
  }
}

/** 1 for each cell of a floor whose centre the figure covers, once it is as large as fits. */
export function fitFigure(figure: Figure, shape: Shape, isRound: boolean): Uint8Array {
  const scale = isRound
    ? shape.width / 2 / figure.radius
    : Math.min(shape.width / figure.width, shape.height / figure.height);
  const kept = new Uint8Array(shape.cells).map((_, cell) => {
    const { x, y } = shape.centre(cell);
    return +figure.covers((x - shape.width / 2) / scale, (y - shape.height / 2) / scale);
  });
  if (!kept.includes(1)) throw new RangeError('shape covers no room: give the layout more rooms');
  bridgeParts(shape, kept);
  return kept;
}
