import { Refusal, refusing } from '@private/bytes';
import { type DecodedPng, decodePng } from '@private/bytes/png';
import { checkBytes } from '@private/checks';
import { terrainFromPixels } from '../from-pixels.ts';
import type { Point } from '../geometry.ts';
import type { DecodedTerrain } from '../map-file.ts';
import { MapLimits } from '../terrain.ts';
import { findSites, type Mistake } from './find-sites.ts';
import { matchColor, nearestMaterial, spellColor, spellMaterial } from './match-color.ts';

/** Twice the largest map at 16 bits with alpha, stored with no compression. */
const MAX_PNG_BYTES = 16 * 1024 * 1024;

/** A valid picture that is not a map, and the first pixel to mend. */
export interface PaintingFailure {
  readonly ok: false;
  /** These codes are stable. */
  readonly reason: 'unknown-color' | 'misdrawn-site';
  /** The cause, for people, with the pixel and its colour. Its wording may change. */
  readonly message: string;
  /** Counted from 0 at the top left, as editors do. */
  readonly pixel: Point;
  /** `#rrggbb`, or `#rrggbbaa` if the pixel is not opaque. */
  readonly color: string;
  readonly terrain?: undefined;
}

function checkSize(width: number, height: number): void {
  const { MinSide, MaxSide } = MapLimits;
  const isTooLarge = Math.max(width, height) > MaxSide;
  if (isTooLarge || Math.min(width, height) < MinSide) {
    throw new Refusal(
      isTooLarge ? 'too-large' : 'wrong-format',
      `a map is from ${MinSide} to ${MaxSide} pixels each way, and this picture is ${width} × ${height}`,
    );
  }
}

function readPainting({ width, height, data }: DecodedPng): DecodedTerrain | PaintingFailure {
  const view = new DataView(data.buffer);
  const fail = (reason: PaintingFailure['reason'], { x, y, problem }: Mistake): PaintingFailure => {
    const color = spellColor(view.getUint32(4 * (y * width + x)));
    const message = `the pixel at (${x}, ${y}) is ${color}, ${problem}`;
    return { ok: false, reason, message, pixel: { x, y }, color };
  };
  const pixels = new Uint8Array(width * height);
  for (let index = 0; index < pixels.length; index++) {
    const color = view.getUint32(4 * index);
    const isAsBefore = index > 0 && color === view.getUint32(4 * index - 4);
    const material = isAsBefore ? pixels[index - 1] : matchColor(color);
    if (material === undefined) {
      const problem = `which is not in the palette: the nearest is ${spellMaterial(nearestMaterial(color))}`;
      return fail('unknown-color', { x: index % width, y: Math.floor(index / width), problem });
    }
    pixels[index] = material;
  }
  const sites = findSites({ width, height, pixels });
  if (!Array.isArray(sites)) return fail('misdrawn-site', sites);
  return { ok: true, terrain: terrainFromPixels({ width, height, pixels, sites }) };
}

/**
 * Reads a map painted in the colours of `MATERIAL_COLORS`, from any kind of PNG of up to 16 MiB. Colours may be slightly
 * off, and transparent pixels are empty. Sites are numbered from left to right by their computer's
 * left edge, then downward.
 *
 * @group Saving and loading
 * @throws `TypeError` if `bytes` is not a `Uint8Array`. A file that is no map is a failure, not an error.
 * @example
 * ```ts
 * import { generateTerrain } from '@bw/terrain';
 * import { terrainFromPng, terrainToPng } from '@bw/terrain/png';
 *
 * const bytes = terrainToPng(generateTerrain({ seed: 1 }));
 * const result = terrainFromPng(bytes);
 * console.log(result.ok ? result.terrain.sites : result.message);
 * ```
 */
export function terrainFromPng(bytes: Uint8Array): DecodedTerrain | PaintingFailure {
  checkBytes('bytes', bytes);
  return refusing(() => {
    if (bytes.length <= MAX_PNG_BYTES) return readPainting(decodePng(bytes, checkSize));
    const sizes = `at most ${MAX_PNG_BYTES} bytes, and this one has ${bytes.length}`;
    throw new Refusal('too-large', `a PNG map has ${sizes}`);
  });
}
