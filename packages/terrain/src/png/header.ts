import { demand, Refusal } from '@private/bytes';
import { MapLimits, type TerrainSize } from '../terrain.ts';
import { viewOf } from './chunks.ts';

const HEADER_BYTES = 13;
const INDEXED = 3;

/** PNG's five colour types, by number. */
const COLOR_TYPES: Readonly<Record<number, { channels: number; depths: readonly number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

export interface Header extends TerrainSize {
  readonly bitsPerPixel: number;
  readonly isIndexed: boolean;
  readonly isInterlaced: boolean;
}

/** Reads an IHDR chunk, and refuses a size that no map has before anything is unpacked. */
export function readHeader(chunk: Uint8Array): Header {
  demand(chunk.length === HEADER_BYTES, 'the picture has no valid header');
  const [width, height] = [viewOf(chunk).getUint32(0), viewOf(chunk).getUint32(4)];
  const [depth, colorType, , , interlace] = chunk.subarray(8);
  const { MinSide, MaxSide } = MapLimits;
  const isTooLarge = Math.max(width, height) > MaxSide;
  if (isTooLarge || Math.min(width, height) < MinSide) {
    throw new Refusal(
      isTooLarge ? 'too-large' : 'wrong-format',
      `a map is from ${MinSide} to ${MaxSide} pixels each way, and this picture is ${width} × ${height}`,
    );
  }
  const type = COLOR_TYPES[colorType];
  demand(type?.depths.includes(depth) && interlace <= 1, 'the picture has no valid header');
  return {
    width,
    height,
    bitsPerPixel: depth * type.channels,
    isIndexed: colorType === INDEXED,
    isInterlaced: interlace === 1,
  };
}

/** The same IHDR chunk for a picture of another size, not interlaced. */
export function plainHeader(chunk: Uint8Array, { width, height }: TerrainSize): Uint8Array {
  const plain = chunk.slice();
  viewOf(plain).setUint32(0, width);
  viewOf(plain).setUint32(4, height);
  plain[HEADER_BYTES - 1] = 0;
  return plain;
}
