import type { Point } from '../../grid.ts';
import { distance } from '../../layouts/shapes/circle.ts';
import { paths } from '../svg-parts.ts';
import { joinStrokes, type Pen, turn } from './pen.ts';
import type { Scene } from './style.ts';

/** Long data is cut at an `M`, so one is written after this many characters, or twice as many. */
const PAGE = 4096;
const [SPACE, MINUS, ZERO] = [32, 45, 48];

function writeDigits(codes: number[], value: number): void {
  if (value > 9) writeDigits(codes, (value / 10) | 0);
  codes.push(ZERO + (value % 10));
}

/** Adds a command as character codes, which is much quicker than joining small strings. */
function write(codes: number[], command: string, first: number, second?: number): void {
  codes.push(command.charCodeAt(0));
  if (first < 0) codes.push(MINUS);
  writeDigits(codes, Math.abs(first) | 0);
  if (second === undefined) return;
  codes.push(second < 0 ? MINUS : SPACE);
  writeDigits(codes, Math.abs(second) | 0);
}

/** The `<path>` elements of a drawing, in whole steps of `grain` from each point to the next. */
export function svgPaths(
  { origins, floorOf }: Scene,
  paint: string,
  thickness: number,
  grain: Point,
  draw: (pen: Pen) => void,
): string {
  const pages: string[] = [];
  let codes: number[] = [];
  let [x, y] = [Number.NaN, Number.NaN];
  joinStrokes(floorOf, draw, (floor, from, to, centre) => {
    const origin = origins[floor];
    const fromX = Math.round((origin.x + from.x) / grain.x);
    const fromY = Math.round((origin.y + from.y) / grain.y);
    const moves = fromX !== x || fromY !== y;
    if (pages.length === 0 || codes.length > (moves ? PAGE : 2 * PAGE)) {
      pages.push(String.fromCharCode(...codes));
      codes = [];
      write(codes, 'M', fromX, fromY);
    } else if (moves) write(codes, 'm', fromX - x, fromY - y);
    x = Math.round((origin.x + to.x) / grain.x);
    y = Math.round((origin.y + to.y) / grain.y);
    const dx = x - fromX;
    const dy = y - fromY;
    const radius = centre ? Math.round(distance(centre, from) / grain.x) : 0;
    // An arc that strays less than half a step from its chord is written as the chord.
    if (centre && dx * dx + dy * dy > 4 * radius) {
      write(codes, 'a', radius, radius);
      write(codes, ' ', 0, 0);
      write(codes, ' ', +(turn(centre, from, to) >= 0));
      write(codes, ' ', dx, dy);
    } else if (dy === 0) write(codes, 'h', dx);
    else if (dx === 0) write(codes, 'v', dy);
    else write(codes, 'l', dx, dy);
  });
  const short = (value: number): number => Number(value.toPrecision(8));
  const scale = grain.x === 1 ? '' : ` transform="scale(${short(grain.x)} ${short(grain.y)})"`;
  const data = pages.join('') + String.fromCharCode(...codes);
  return paths(`${paint} stroke-width="${short(thickness / grain.x)}"${scale}`, data);
}
