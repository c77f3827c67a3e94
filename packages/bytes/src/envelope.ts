import { crc32 } from '@exodus/bytes/crc.js';
import { checkBytes } from '@private/checks';
import { ByteReader } from './reader.ts';
import { demand, demandKnown, Refusal } from './refusal.ts';
import { ByteWriter } from './writer.ts';

const MAGIC_BYTES = 4;
const HEADER_BYTES = MAGIC_BYTES + 2 + 4;
const CHECKSUM_BYTES = 4;

export interface FileFormat {
  /** With its article, for messages: `a replay`. */
  readonly name: string;
  /** Four ASCII characters. */
  readonly magic: string;
  /** The version written. Every version from 1 to this one is read. */
  readonly version: number;
  readonly maxBodyBytes: number;
}

/** Magic, u16 version, u32 length of the body, the body, then the CRC-32 of all of that. */
export function wrapFile(format: FileFormat, body: Uint8Array): Uint8Array {
  if (body.length > format.maxBodyBytes) {
    throw new RangeError(
      `${format.name} holds at most ${format.maxBodyBytes} bytes, got ${body.length}`,
    );
  }
  const magic = Array.from(format.magic, (letter) => letter.charCodeAt(0));
  const file = new ByteWriter().bytes(magic).u16(format.version).u32(body.length).bytes(body);
  return file.u32(crc32(file.finish())).finish();
}

/** Checks the envelope, or throws a `Refusal`. The body is a view of `bytes`. */
export function unwrapFile(
  format: FileFormat,
  bytes: Uint8Array,
): { version: number; body: Uint8Array } {
  const magic = String.fromCharCode(...checkBytes('bytes', bytes).subarray(0, MAGIC_BYTES));
  if (!format.magic.startsWith(magic)) {
    throw new Refusal(
      'wrong-format',
      `this is not ${format.name}: it does not start with "${format.magic}"`,
    );
  }
  if (bytes.length < HEADER_BYTES) {
    throw new Refusal(
      'truncated',
      `the file is cut: ${bytes.length} bytes are too few for ${format.name}`,
    );
  }
  const reader = new ByteReader(bytes, MAGIC_BYTES);
  const version = reader.u16();
  demandKnown(format, version);
  const length = reader.u32();
  if (length > format.maxBodyBytes) {
    throw new Refusal(
      'too-large',
      `${format.name} holds at most ${format.maxBodyBytes} bytes, and this one claims ${length}`,
    );
  }
  const size = HEADER_BYTES + length + CHECKSUM_BYTES;
  if (bytes.length < size) {
    throw new Refusal('truncated', `the file is cut: it has ${bytes.length} of its ${size} bytes`);
  }
  const body = reader.bytes(length);
  // The library takes only this realm's arrays, which those of a test runner may not be.
  const checked = new Uint8Array(bytes.buffer, bytes.byteOffset, size - CHECKSUM_BYTES);
  const intact = reader.u32() === crc32(checked);
  demand(intact && version > 0, 'the file was altered: its checksum or version is wrong');
  reader.end();
  return { version, body };
}
