import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Refusal } from '@private/bytes';
import { decodePng as decode, SIGNATURE } from '@private/bytes/png';
import { fileError, UsageError } from '@private/shell';
import { MazeLimits, type PixelsLike } from '@retro/kafka-maze';

/** The library's limit, which is a pixel for each cell of the largest maze. */
const MAX_PIXELS = MazeLimits.MaxSide ** 2;

export function isPng(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, SIGNATURE.length) === SIGNATURE;
}

function checkSize(width: number, height: number): void {
  if (width * height > MAX_PIXELS)
    throw new Refusal('too-large', `it is ${width} × ${height}, over ${MAX_PIXELS} pixels`);
}

export function decodePng(path: string, bytes: Buffer): PixelsLike {
  try {
    return decode(bytes, checkSize);
  } catch (error) {
    throw fileError('read', path, error);
  }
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
