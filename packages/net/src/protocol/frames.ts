import type { Socket } from 'node:net';
import { ByteReader, ByteWriter, Refusal } from '@private/bytes';
import type { BlockingSocket } from '../client/blocking-socket.ts';

const LENGTH_BYTES = 4;

/** Room for 65,536 words and the fields round them. */
export const MAX_FRAME_BYTES: number = 2 * 65_536 + 16;

/** A u32 length, then that many bytes: the kind of message and its fields. */
export function frame(kind: number, writeFields: (writer: ByteWriter) => void): Uint8Array {
  const writer = new ByteWriter().u32(0).u8(kind);
  writeFields(writer);
  // A pooled buffer is much cheaper to hand to a socket than an array of its own.
  const bytes = Buffer.from(writer.finish());
  bytes.writeUInt32LE(bytes.length - LENGTH_BYTES);
  return bytes;
}

/** Gives the next frame, or `undefined` once the stream has ended. A bad length is a `Refusal`. */
export type NextFrame = (maxBytes?: number) => Promise<ByteReader | undefined>;

/** Holds no more than a frame or two, so that what a peer sends ahead stays in the system's buffers. */
export function readFrames(stream: Socket | BlockingSocket): NextFrame {
  let unread: Buffer = Buffer.alloc(0);
  let wake = (): void => {};
  for (const event of ['end', 'close']) stream.on(event, () => wake());
  stream.on('data', (chunk: Buffer) => {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    if (unread.length > LENGTH_BYTES + MAX_FRAME_BYTES) stream.pause();
    wake();
  });

  return async (maxBytes = MAX_FRAME_BYTES) => {
    for (;;) {
      if (unread.length >= LENGTH_BYTES) {
        const length = unread.readUInt32LE();
        if (length < 1 || length > maxBytes)
          throw new Refusal(
            'damaged',
            `a frame claims ${length} bytes, and may have 1 to ${maxBytes}`,
          );
        const body = unread.subarray(LENGTH_BYTES, LENGTH_BYTES + length);
        if (body.length === length) {
          unread = unread.subarray(LENGTH_BYTES + length);
          return new ByteReader(body);
        }
      }
      if (stream.readableEnded || stream.destroyed) return undefined;
      await new Promise<void>((resolve) => {
        wake = resolve;
        stream.resume();
      });
    }
  };
}
