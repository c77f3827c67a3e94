import { checkInteger, checkObject, checkString, throwBadArgument } from '@private/checks';

/** A picture, shaped like the `ImageData` of a canvas. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** A `Uint8ClampedArray` of red, green, blue and alpha for each pixel, by rows. */
  // `new ImageData` wants `Uint8ClampedArray<ArrayBuffer>`, which TypeScript before 5.7 cannot spell.
  readonly data: ReturnType<Uint8ClampedArray['slice']>;
}

/** A picture as functions take it: an `ImageData`, or what a PNG decoder gives. */
export interface PixelsLike extends Omit<Pixels, 'data'> {
  readonly data: ArrayLike<number>;
}

export type Rgb = readonly [number, number, number];

export const CHANNELS = 4;
export const FULL = 255;
/** 8,192 × 8,192, which is 256 MiB. */
export const MAX_PIXELS = 67_108_864;

/** Marks the cells where a cylinder's seam is open, as `<` does in text. */
export const SEAM_COLOR: Rgb = [92, 200, 255];

export function checkPixels(name: string, pixels: PixelsLike): void {
  const { width, height, data } = checkObject(name, pixels);
  checkInteger(`${name}.width`, width, 1, MAX_PIXELS);
  checkInteger(`${name}.height`, height, 1, MAX_PIXELS);
  if (!ArrayBuffer.isView(data) && !(Array.isArray(data) && typeof data[0] === 'number')) {
    throwBadArgument(TypeError, `${name}.data`, 'an array of bytes', data);
  }
  const length = CHANNELS * width * height;
  if (data.length !== length) {
    throwBadArgument(
      RangeError,
      `${name}.data.length`,
      `4 × width × height, ${length}`,
      data.length,
    );
  }
}

export function blankPixels(width: number, height: number): Pixels {
  return { width, height, data: new Uint8ClampedArray(CHANNELS * width * height) };
}

/** The red, green, blue and alpha of `#rgb`, `#rrggbb`, `#rrggbbaa` or `none`. */
export function readColor(name: string, color: string): number[] {
  if (checkString(name, color) === 'none') return [0, 0, 0, 0];
  if (!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    throwBadArgument(RangeError, name, 'a colour such as "#1e2749", or "none"', color);
  }
  const digits = color.length === 4 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  return [0, 2, 4, 6].map((at) => Number.parseInt(`${digits}ff`.slice(at, at + 2), 16));
}

/** One channel of a pixel, as it looks on paper of the given brightness. */
export function channelOn(
  data: PixelsLike['data'],
  at: number,
  channel: number,
  paper: number,
): number {
  const alpha = data[at + CHANNELS - 1];
  const value = data[at + channel];
  return alpha === FULL ? value : (value * alpha + paper * (FULL - alpha)) / FULL;
}

export function brightness(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}
