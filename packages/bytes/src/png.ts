/// <reference path="./png-js.d.ts" />
import { crc32 } from '@exodus/bytes/crc.js';
import PNG from 'png-js';
import { inflateAtMost } from './packed.ts';
import { demand, Refusal } from './refusal.ts';

export const SIGNATURE = '\x89PNG\r\n\x1a\n';
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
const LAST_CHUNK = 0x49454e44;
const INDEXED = 3;
/** The passes of an interlaced picture add at most this to each row. */
const INTERLACE_BYTES = 8;

export interface DecodedPng {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, by rows. */
  readonly data: Uint8Array;
}

/** The library skips checksums, and would read an altered file as another picture. */
function checkChunks(file: Uint8Array): void {
  if (!SIGNATURE.startsWith(String.fromCharCode(...file.subarray(0, SIGNATURE.length))))
    throw new Refusal('wrong-format', 'this is not a PNG file');
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let start = SIGNATURE.length; start + FRAME_BYTES <= file.length; ) {
    const end = start + FRAME_BYTES + view.getUint32(start);
    if (end > file.length) break;
    const checked = new Uint8Array(file.buffer, file.byteOffset + start + 4, end - start - 8);
    const problem = `the file was altered: the checksum of its chunk at byte ${start} is wrong`;
    demand(crc32(checked) === view.getUint32(end - 4), problem);
    if (view.getUint32(start + 4) === LAST_CHUNK) return;
    start = end;
  }
  throw new Refusal('truncated', `the file is cut after ${file.length} bytes`);
}

/** The library would unpack a bomb whole, and leave missing rows black. */
function checkRows({ width, height, pixelBitlength, interlaceMethod, imgData }: PNG): void {
  const least = height * (1 + Math.ceil((width * pixelBitlength) / 8));
  const most = least + (interlaceMethod === 1 ? INTERLACE_BYTES * height : 0);
  const { length } = inflateAtMost(imgData.subarray(2, -4), most);
  demand(length >= least, `the picture unpacks to less than its ${least} bytes`);
}

/**
 * The pixels of any kind of PNG file, or throws a `Refusal`. A small file can hold a huge picture,
 * so `checkSize` is called before anything is unpacked, and may throw a `Refusal` too.
 */
export function decodePng(
  file: Uint8Array,
  checkSize: (width: number, height: number) => void,
): DecodedPng {
  checkChunks(file);
  try {
    const png = new PNG(file);
    const { width, height } = png;
    demand(png.pixelBitlength > 0 && png.bits <= 16, 'the picture has no valid header');
    demand(png.colorType !== INDEXED || png.palette.length > 0, 'the picture has no palette');
    checkSize(width, height);
    checkRows(png);
    const data = new Uint8Array(4 * width * height);
    png.copyToImageData(data, png.decodePixelsSync());
    return { width, height, data };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('damaged', `the picture cannot be read: ${(error as Error).message}`);
  }
}
