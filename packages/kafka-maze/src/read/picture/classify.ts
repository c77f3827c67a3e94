import { OPEN, WALL } from '../../constants.ts';
import { EXIT, SEAM, START } from '../../draw/overlay.ts';
import {
  brightness,
  CHANNELS,
  channelOn,
  FULL,
  type PixelsLike,
  type Rgb,
  SEAM_COLOR,
} from '../../pixels.ts';

/** Colours are counted in bins, with the top 5 of each channel's 8 bits. */
const BITS = 5;
const DROPPED = 3;
/** A rarer colour is a speck, and says nothing of the picture's contrast. */
const LEAST_SHARE = 0.001;
const LEAST_CONTRAST = 40;
/** How much of the way from floor to wall makes a wall. Under half, for thin and blurred lines. */
const INK_SHARE = 0.4;
/** A colour this far from every blend of wall and floor was drawn on top of the maze. */
const MARK_DISTANCE = 55;

export interface Classified {
  /** The kind of cell that each pixel shows. */
  readonly cells: Uint8Array;
  /** Whether the walls have one flat colour, with no blur. */
  readonly isCrisp: boolean;
}

interface Swatch {
  readonly bin: number;
  readonly count: number;
  readonly color: Rgb;
}

function binOf(red: number, green: number, blue: number): number {
  return ((red >> DROPPED) << (2 * BITS)) | ((green >> DROPPED) << BITS) | (blue >> DROPPED);
}

function colorOf(bin: number): Rgb {
  const channel = (shift: number): number => ((bin >> shift) & ((1 << BITS) - 1)) << DROPPED;
  return [channel(2 * BITS), channel(BITS), channel(0)];
}

/** The commonest colours on each side of the middle brightness, with the extremes favoured. */
function findWallAndFloor(swatches: Swatch[], total: number, sign: number): Rgb[] | undefined {
  const common = swatches.filter(({ count }) => count >= LEAST_SHARE * total);
  const levels = common.map(({ color }) => brightness(...color));
  const [darkest, lightest] = [Math.min(...levels), Math.max(...levels)];
  if (!(lightest - darkest >= LEAST_CONTRAST)) return undefined;
  return [-sign, sign].map((side) => {
    const weights = common.map(({ count }, i) => {
      const lead = Math.max(0, side * (levels[i] - (darkest + lightest) / 2));
      return count * lead * lead;
    });
    return common[weights.indexOf(Math.max(...weights))].color;
  });
}

const minus = (a: Rgb, b: Rgb): Rgb => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a: Rgb, b: Rgb): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const isGreen = ([red, green, blue]: Rgb): boolean => green - Math.max(red, blue) >= 14;
const isRed = ([red, green, blue]: Rgb): boolean =>
  red - Math.max(green, blue) >= 100 && Math.abs(green - blue) < 60;

function kindOf({ bin, color }: Swatch, wall: Rgb, floor: Rgb): number {
  // The blurred rim of a green mark lies close to the greys.
  if (isGreen(color) && !isGreen(wall) && !isGreen(floor)) return START;
  const [toWall, toColor] = [minus(wall, floor), minus(color, floor)];
  const share = dot(toColor, toWall) / dot(toWall, toWall);
  const squaredDistance = dot(toColor, toColor) - share * dot(toColor, toWall);
  if (squaredDistance < MARK_DISTANCE * MARK_DISTANCE) return share > INK_SHARE ? WALL : OPEN;
  if (bin === binOf(...SEAM_COLOR)) return SEAM;
  return isRed(color) ? EXIT : OPEN;
}

/** Sorts the pixels by kind, or gives `undefined` if no walls stand out from a floor. */
export function classifyPixels({ data }: PixelsLike, lightWalls: boolean): Classified | undefined {
  const paper = lightWalls ? 0 : FULL;
  const bins = new Uint16Array(data.length / CHANNELS);
  const counts = new Int32Array(1 << (3 * BITS));
  for (let pixel = 0, at = 0; pixel < bins.length; pixel++, at += CHANNELS) {
    const [red, green] = [channelOn(data, at, 0, paper), channelOn(data, at, 1, paper)];
    bins[pixel] = binOf(red, green, channelOn(data, at, 2, paper));
    counts[bins[pixel]]++;
  }
  const swatches: Swatch[] = [];
  counts.forEach((count, bin) => {
    if (count > 0) swatches.push({ bin, count, color: colorOf(bin) });
  });
  const [wall, floor] = findWallAndFloor(swatches, bins.length, lightWalls ? -1 : 1) ?? [];
  if (!wall) return undefined;
  const kinds = new Uint8Array(counts.length);
  for (const swatch of swatches) kinds[swatch.bin] = kindOf(swatch, wall, floor);
  const cells = new Uint8Array(bins.length).map((_, pixel) => kinds[bins[pixel]]);
  return { cells, isCrisp: swatches.filter(({ bin }) => kinds[bin] === WALL).length === 1 };
}
