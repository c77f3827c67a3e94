import { type Boa, boaBody, boaGrid, type Point } from '@retro/boa';
import { cutSheet, GLYPHS } from '../glyphs.ts';
import { clearFor, drawWalls, INK, type Pen, stamp, TILE } from './tiles.ts';

const SPRITES = cutSheet(
  ['up', 'down', 'left', 'right', 'mouse', 'vial', 'crash'],
  `
  ...RR... .GGGGGG. ...GGGG. .GGGG... MM....MM ...OO... R..RR..R
  ..GGGG.. GGGGGGGG ..GWWGGG GGGWWG.. MMWWWWMM ...WW... .RRYYRR.
  .GGGGGG. GGGGGGGG .GGkWGGG GGGWkGG. .WWWWWW. ...WW... .RYWWYR.
  GWkGGkWG GWWGGWWG RGGGGGGG GGGGGGGR .WkWWkW. ..W..W.. RYWWWWYR
  GWWGGWWG GWkGGkWG RGGGGGGG GGGGGGGR .WWWWWW. .WMMMMW. RYWWWWYR
  GGGGGGGG .GGGGGG. .GGkWGGG GGGWkGG. C.WWWW.C WMMWMMMW .RYWWYR.
  GGGGGGGG ..GGGG.. ..GWWGGG GGGWWG.. .CWPPWC. WMMMMMMW .RRYYRR.
  .GGGGGG. ...RR... ...GGGG. .GGGG... C..PP..C .WWWWWW. R..RR..R`,
);

/** By `BoaCell` number. */
const DIGITS = [...'BYGM'].map((ink, digit) =>
  GLYPHS[digit].map((row) => `.${row.replaceAll('#', ink)}`),
);

function drawBody(pen: Pen, body: readonly Point[]): void {
  pen.fillStyle = INK.G;
  body.slice(1).forEach((cell, i) => {
    const ahead = body[i];
    const margin = i === body.length - 2 ? 2 : 1;
    pen.fillRect(
      Math.min(cell.x, ahead.x) * TILE + margin,
      Math.min(cell.y, ahead.y) * TILE + margin,
      (Math.abs(cell.x - ahead.x) + 1) * TILE - 2 * margin,
      (Math.abs(cell.y - ahead.y) + 1) * TILE - 2 * margin,
    );
  });
  body.slice(1, -1).forEach(({ x, y }, i) => {
    pen.fillStyle = INK.g;
    pen.fillRect(x * TILE + 2, y * TILE + 3, 4, 2);
    pen.fillRect(x * TILE + 3, y * TILE + 2, 2, 4);
    pen.fillStyle = i % 2 ? INK.Y : INK.k;
    pen.fillRect(x * TILE + 3, y * TILE + 3, 2, 2);
  });
}

export function drawBoa(canvas: HTMLCanvasElement, boa: Boa, prey: 'mouse' | 'vial'): void {
  const pen = clearFor(canvas, boa);
  drawWalls(pen, { ...boa, cells: boaGrid(boa) }, INK.Y, INK.O);
  if (boa.status !== 'won') stamp(pen, SPRITES[prey], boa.prey);
  drawBody(pen, boaBody(boa));
  stamp(pen, SPRITES[boa.status === 'lost' ? 'crash' : boa.direction], boa.head);
}

/** The game as the array of numbers that it really is. */
export function drawBoaGrid(canvas: HTMLCanvasElement, boa: Boa): void {
  const pen = clearFor(canvas, boa);
  for (const [i, cell] of boaGrid(boa).entries())
    stamp(pen, DIGITS[cell], { x: i % boa.width, y: Math.floor(i / boa.width) });
}
