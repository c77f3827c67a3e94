import { ByteWriter, crc32, demand, Refusal } from '@private/bytes';

const SIGNATURE: readonly number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** Twice the largest map at 16 bits with alpha, stored with no compression. */
const MAX_PNG_BYTES = 16 * 1024 * 1024;

const CHUNK_TYPES = ['IHDR', 'PLTE', 'tRNS', 'IDAT'] as const;

/** The contents of the chunks that decide the pixels. The others, such as profiles, are never opened. */
export type Chunks = Readonly<Record<(typeof CHUNK_TYPES)[number], Uint8Array>>;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Checks a file's framing, or throws a `Refusal`. Chunks of one type are joined. */
export function readChunks(file: Uint8Array): Chunks {
  if (!SIGNATURE.slice(0, file.length).every((byte, index) => file[index] === byte)) {
    throw new Refusal('wrong-format', 'this is not a PNG file');
  }
  if (file.length > MAX_PNG_BYTES) {
    throw new Refusal(
      'too-large',
      `a PNG map has at most ${MAX_PNG_BYTES} bytes, and this one has ${file.length}`,
    );
  }
  const view = viewOf(file);
  const kept = new Map<string, ByteWriter>(CHUNK_TYPES.map((type) => [type, new ByteWriter()]));
  for (let start = SIGNATURE.length, type = ''; type !== 'IEND'; ) {
    const end =
      start + FRAME_BYTES + (start + FRAME_BYTES <= file.length ? view.getUint32(start) : 0);
    if (end > file.length)
      throw new Refusal('truncated', `the file is cut after ${file.length} bytes`);
    type = String.fromCharCode(file[start + 4], file[start + 5], file[start + 6], file[start + 7]);
    const isIntact = crc32(file.subarray(start + 4, end - 4)) === view.getUint32(end - 4);
    demand(isIntact, `the file was altered: the checksum of its chunk at byte ${start} is wrong`);
    kept.get(type)?.bytes(file.subarray(start + 8, end - 4));
    start = end;
  }
  return Object.fromEntries(
    [...kept].map(([type, contents]) => [type, contents.finish()]),
  ) as Chunks;
}

/** A PNG file of those chunks, but the empty ones. */
export function writeChunks(chunks: Chunks): Uint8Array {
  const file = new ByteWriter().bytes(SIGNATURE);
  const bigEndian = (value: number): number[] => [value >>> 24, value >>> 16, value >>> 8, value];
  const write = (type: string, contents: Uint8Array): void => {
    const body = new ByteWriter()
      .bytes(Array.from(type, (letter) => letter.charCodeAt(0)))
      .bytes(contents)
      .finish();
    file
      .bytes(bigEndian(contents.length))
      .bytes(body)
      .bytes(bigEndian(crc32(body)));
  };
  for (const type of CHUNK_TYPES) if (chunks[type].length > 0) write(type, chunks[type]);
  write('IEND', new Uint8Array(0));
  return file.finish();
}
