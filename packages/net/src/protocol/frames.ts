import type { Readable } from 'node:stream';
import { ByteReader, ByteWriter, demand } from '@private/bytes';

const LENGTH_BYTES = 4;

/** Room for 65,536 words and the fields round them. */
export const MAX_FRAME_BYTES: number = 2 * 65_536 + 16;

/** A u32 length, then that many bytes: the kind of message and its fields. */
export function frame(kind: number, writeFields: (writer: ByteWriter) => void): Uint8Array {
  const writer = new ByteWriter().u32(0).u8(kind);
  writeFields(writer);
  const bytes = writer.finish();
  new DataView(bytes.buffer).setUint32(0, bytes.length - LENGTH_BYTES, true);
  return bytes;
}

/** Gives the next frame, or `undefined` once the stream has ended. A bad length is a `Refusal`. */
export type NextFrame = (maxBytes?: number) => Promise<ByteReader | undefined>;

/** Reads only on demand, so that what a peer sends ahead stays in the system's buffers. */
export function readFrames(stream: Readable): NextFrame {
  let wake = (): void => {};
  for (const event of ['readable', 'end', 'close']) stream.on(event, () => wake());

  async function take(count: number): Promise<Buffer | undefined> {
    for (;;) {
      const bytes: Buffer | null = stream.read(count);
      if (bytes !== null) return bytes.length === count ? bytes : undefined;
      if (stream.readableEnded || stream.destroyed) return undefined;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }

  return async (maxBytes = MAX_FRAME_BYTES) => {
    const length = (await take(LENGTH_BYTES))?.readUInt32LE();
    if (length === undefined) return undefined;
    demand(
      length >= 1 && length <= maxBytes,
      `a frame claims ${length} bytes, and may have 1 to ${maxBytes}`,
    );
    const body = await take(length);
    return body && new ByteReader(body);
  };
}
