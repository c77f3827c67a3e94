import { ByteWriter, demand, Refusal } from '@private/bytes';
import { unpack } from '@private/bytes/packed';
import { type DecodedPng, decode } from 'fast-png';
import { zlibSync } from 'fflate';
import type { TerrainSize } from '../terrain.ts';
import { type Chunks, readChunks, writeChunks } from './chunks.ts';
import { type Header, plainHeader, readHeader } from './header.ts';

const OPAQUE = 0xff;

/** A picture whose pixels are each 0xRRGGBBAA, by rows. */
export interface Colors extends TerrainSize {
  readonly colors: Uint32Array;
}

/** The pixels of one pass of a picture: where they start, how far apart they lie, and how many. */
interface Pass extends TerrainSize {
  readonly lattice: Lattice;
  readonly bytes: number;
}

type Lattice = readonly [left: number, top: number, across: number, down: number];

const WHOLE: readonly Lattice[] = [[0, 0, 1, 1]];
const ADAM7: readonly Lattice[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function listPasses(header: Header): Pass[] {
  return (header.isInterlaced ? ADAM7 : WHOLE).map((lattice) => {
    const [left, top, across, down] = lattice;
    const width = Math.ceil((header.width - left) / across);
    const height = Math.ceil((header.height - top) / down);
    return {
      lattice,
      width,
      height,
      bytes: height * (1 + Math.ceil((width * header.bitsPerPixel) / 8)),
    };
  });
}

/** Unpacks no more than the header calls for. fast-png would unpack a bomb whole. */
function inflate(zlib: Uint8Array, size: number): Uint8Array {
  const deflated = zlib.subarray(2, -4);
  return unpack(new ByteWriter().u32(size).bytes(deflated).finish(), size);
}

/** fast-png fails on interlaced pictures of under 8 bits, so it gets each pass as a plain picture. */
function decodePass(chunks: Chunks, pass: Pass, rows: Uint8Array): DecodedPng {
  const file = writeChunks({
    ...chunks,
    IHDR: plainHeader(chunks.IHDR, pass),
    IDAT: zlibSync(rows, { level: 0 }),
  });
  try {
    return decode(file);
  } catch (error) {
    throw new Refusal('damaged', `the picture cannot be read: ${(error as Error).message}`);
  }
}

function sampleAt(
  { data, depth, width, channels }: DecodedPng,
  x: number,
  y: number,
  channel: number,
): number {
  if (depth >= 8) return data[(y * width + x) * channels + channel];
  const byte = data[y * Math.ceil((width * depth) / 8) + ((x * depth) >> 3)];
  return (byte >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
}

function indexedColor(image: DecodedPng, x: number, y: number): number {
  const entry = image.palette?.[sampleAt(image, x, y, 0)];
  demand(entry !== undefined, 'the picture uses a colour that is not in its palette');
  return (entry[0] << 24) | (entry[1] << 16) | (entry[2] << 8) | (entry[3] ?? OPAQUE);
}

function directColor(image: DecodedPng, x: number, y: number): number {
  const { channels, depth, transparency } = image;
  const scale = OPAQUE / ((1 << depth) - 1);
  let color = 0;
  let isKeyedOut = transparency !== undefined;
  for (let primary = 0; primary < 3; primary++) {
    const channel = channels < 3 ? 0 : primary;
    const sample = sampleAt(image, x, y, channel);
    isKeyedOut &&= sample === transparency?.[channel];
    color = (color | Math.round(sample * scale)) << 8;
  }
  if (channels % 2 === 0) return color | Math.round(sampleAt(image, x, y, channels - 1) * scale);
  return isKeyedOut ? color : color | OPAQUE;
}

/** The colours of any PNG file of the size of a map, or throws a `Refusal`. */
export function readColors(file: Uint8Array): Colors {
  const chunks = readChunks(file);
  const header = readHeader(chunks.IHDR);
  const { width, height } = header;
  const passes = listPasses(header);
  const colorAt = header.isIndexed ? indexedColor : directColor;
  const colors = new Uint32Array(width * height);
  let rows = inflate(
    chunks.IDAT,
    passes.reduce((sum, pass) => sum + pass.bytes, 0),
  );
  for (const pass of passes) {
    const image = decodePass(chunks, pass, rows.subarray(0, pass.bytes));
    rows = rows.subarray(pass.bytes);
    const [left, top, across, down] = pass.lattice;
    for (let y = 0; y < pass.height; y++) {
      for (let x = 0; x < pass.width; x++)
        colors[(top + y * down) * width + left + x * across] = colorAt(image, x, y);
    }
  }
  return { width, height, colors };
}
