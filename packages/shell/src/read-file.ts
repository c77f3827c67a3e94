import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { fileError } from './errors.ts';

const CHUNK_BYTES = 65_536;
const STDIN = 0;

function readAtMost(descriptor: number, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let total = 0;
  // A pipe or a device has no size, so the count is checked as it grows too.
  const stats = fstatSync(descriptor);
  const size = stats.isFile() ? stats.size : 0;
  while (Math.max(size, total) <= maxBytes) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const count = readSync(descriptor, chunk);
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, count)));
    total += count;
  }
  throw new Error(`it is larger than the limit of ${maxBytes} bytes`);
}

/** A whole file, pipe or device. Throws a `UserError` if it is unreadable or over `maxBytes`. */
export function readFileBounded(path: string, maxBytes: number): Buffer {
  try {
    // A standard input that is a socket cannot be opened by name.
    if (path === '/dev/stdin') return readAtMost(STDIN, maxBytes);
    const descriptor = openSync(path, 'r');
    try {
      return readAtMost(descriptor, maxBytes);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
}
