import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileError, UsageError } from '@private/shell';
import { MazeLimits, type Pixels, type PixelsLike } from '@retro/kafka-maze';
import { PNG } from 'pngjs';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const WIDTH_AT = 16;
const HEIGHT_AT = 20;
const HEADER_BYTES = 24;

/** The library's limit, which is a pixel for each cell of the largest maze. */
const MAX_PIXELS = MazeLimits.MaxSide ** 2;

export function isPng(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, SIGNATURE.length) === SIGNATURE;
}

export function decodePng(path: string, bytes: Buffer): PixelsLike {
  // A small file can hold a huge picture, so its size is checked before it is unpacked.
  const [width, height] = [WIDTH_AT, HEIGHT_AT].map((at) =>
    bytes.length < HEADER_BYTES ? 0 : bytes.readUInt32BE(at),
  );
  if (width * height > MAX_PIXELS) {
    throw fileError('read', path, `it is ${width} × ${height}, over ${MAX_PIXELS} pixels`);
  }
  try {
    return PNG.sync.read(bytes);
  } catch (error) {
    throw fileError('read', path, `the PNG is damaged (${(error as Error).message})`);
  }
}

export function encodePng({ width, height, data }: Pixels): Uint8Array {
  const picture = Object.assign(new PNG(), { width, height, data: Buffer.from(data.buffer) });
  // Rows repeat, so the filter that subtracts the row above is the best, and trying all is slow.
  return PNG.sync.write(picture, { filterType: 2 });
}

export async function svgToPng(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
  await initWasm(readFileSync(wasm));
  const picture = new Resvg(svg);
  const { width, height } = picture;
  if (width * height > MAX_PIXELS) {
    const size = `${width} × ${height}, over ${MAX_PIXELS} pixels`;
    throw new UsageError(`the picture would be ${size}: give a smaller --cell-size`);
  }
  return picture.render().asPng();
}
