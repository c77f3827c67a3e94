import { EventEmitter } from 'node:events';
import { readSync, writeSync } from 'node:fs';

const CHUNK_BYTES = 65_536;

/**
 * The part of a socket that a client uses, on an inherited descriptor. It reads and writes directly,
 * since in a short match Node's streams cost a new process as much as the bot does.
 */
export class BlockingSocket extends EventEmitter {
  writable = true;
  destroyed = false;
  readonly readableEnded = false;
  readonly errored = null;
  private readonly chunk = Buffer.alloc(CHUNK_BYTES);
  private readonly descriptor: number;

  constructor(descriptor: number) {
    super();
    this.descriptor = descriptor;
  }

  write(bytes: Uint8Array): void {
    try {
      for (let done = 0; done < bytes.length; ) done += writeSync(this.descriptor, bytes, done);
    } catch {
      this.writable = false;
    }
  }

  end(bytes: Uint8Array): void {
    this.write(bytes);
    this.writable = false;
  }

  /** Blocks the thread until something comes. */
  resume(): void {
    let count = 0;
    try {
      count = readSync(this.descriptor, this.chunk, 0, CHUNK_BYTES, null);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EINTR') count = -1;
    }
    if (count === 0) this.destroy();
    else this.emit('data', Buffer.from(this.chunk.subarray(0, Math.max(count, 0))));
  }

  pause(): void {}

  destroy(): void {
    this.writable = false;
    this.destroyed = true;
    this.emit('close');
  }
}
