import type { Grid, Point } from '@retro/kafka-maze';
import { make } from '../dom.ts';
import type { Picture } from '../glyphs.ts';

export const TILE = 8;

/** Colours of the CPC's palette, by the letter that stands for each in a picture. */
export const INK: Readonly<Record<string, string>> = {
  b: '#000080',
  B: '#0000ff',
  s: '#0080ff',
  C: '#00ffff',
  g: '#008000',
  G: '#00ff00',
  R: '#ff0000',
  O: '#ff8000',
  Y: '#ffff00',
  P: '#ff8080',
  M: '#ff80ff',
  W: '#ffffff',
  k: '#000000',
};

export type Pen = CanvasRenderingContext2D;

/** Sizes a canvas for a grid, and clears it to the CPC's blue. */
export function clearFor(canvas: HTMLCanvasElement, { width, height }: Omit<Grid, 'cells'>): Pen {
  if (canvas.width !== width * TILE) canvas.width = width * TILE;
  if (canvas.height !== height * TILE) canvas.height = height * TILE;
  const pen = canvas.getContext('2d') as Pen;
  pen.fillStyle = INK.b;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return pen;
}

const stamps = new Map<Picture, HTMLCanvasElement>();

function makeStamp(picture: Picture): HTMLCanvasElement {
  const canvas = make('canvas', { width: TILE, height: TILE });
  const pen = canvas.getContext('2d') as Pen;
  picture.forEach((row, y) => {
    for (const { 0: ink, index: x } of row.matchAll(/[^.]/g)) {
      pen.fillStyle = INK[ink];
      pen.fillRect(x, y, 1, 1);
    }
  });
  stamps.set(picture, canvas);
  return canvas;
}

export function stamp(pen: Pen, picture: Picture, { x, y }: Point): void {
  pen.drawImage(stamps.get(picture) ?? makeStamp(picture), x * TILE, y * TILE);
}

/** Draws the cells of value 1 as joined-up walls, with an outline where they meet anything else. */
export function drawWalls(
  pen: Pen,
  { width, height, cells }: Grid,
  edge: string,
  fill: string,
): void {
  const isWall = (x: number, y: number): boolean => x < width && cells[y * width + x] === 1;
  for (const [inset, ink] of [edge, fill].entries()) {
    const margin = inset + 1;
    const side = TILE - 2 * margin;
    pen.fillStyle = ink;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!isWall(x, y)) continue;
        const across = isWall(x + 1, y) ? side + TILE : side;
        const down = isWall(x, y + 1) ? side + TILE : side;
        const isBlock = across === down && isWall(x + 1, y + 1);
        pen.fillRect(x * TILE + margin, y * TILE + margin, across, isBlock ? down : side);
        pen.fillRect(x * TILE + margin, y * TILE + margin, side, down);
      }
    }
  }
}
