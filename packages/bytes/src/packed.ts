import { deflateSync, Inflate } from 'fflate';
import { ByteReader } from './reader.ts';
import { demand, Refusal } from './refusal.ts';
import { ByteWriter } from './writer.ts';

// Deflate grows by 1,032 times at most, so a bomb is stopped within 4 MB of its claimed size.
const SLICE_BYTES = 4096;

/** The u32 size of `bytes`, then `bytes` as a raw deflate stream. */
export function pack(bytes: Uint8Array): Uint8Array {
  return new ByteWriter().u32(bytes.length).bytes(deflateSync(bytes)).finish();
}

/** Unpacks a raw deflate stream, or throws a `Refusal` as soon as it outgrows `size`. */
export function inflateAtMost(deflated: Uint8Array, size: number): Uint8Array {
  const output = new ByteWriter();
  const inflater = new Inflate((chunk) => {
    demand(
      output.length + chunk.length <= size,
      `the contents unpack to more than the ${size} bytes claimed`,
    );
    output.bytes(chunk);
  });
  try {
    for (let at = 0; at < deflated.length; at += SLICE_BYTES)
      inflater.push(deflated.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= deflated.length);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('damaged', 'the contents cannot be unpacked');
  }
  return output.finish();
}

/** Undoes `pack`, or throws a `Refusal`. */
export function unpack(packed: Uint8Array, maxBytes: number): Uint8Array {
  const reader = new ByteReader(packed);
  const size = reader.u32();
  if (size > maxBytes) {
    throw new Refusal(
      'too-large',
      `the contents may unpack to ${maxBytes} bytes, and these claim ${size}`,
    );
  }
  const bytes = inflateAtMost(reader.bytes(reader.remaining), size);
  demand(bytes.length === size, `the contents unpack to less than the ${size} bytes claimed`);
  return bytes;
}
