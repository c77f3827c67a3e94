/** Appends little-endian numbers to a buffer that grows. */
export class ByteWriter {
  private buffer = new Uint8Array(64);
  length = 0;

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(Math.max(this.length + count, this.buffer.length * 2));
    larger.set(this.buffer);
    this.buffer = larger;
  }

  u8(value: number): this {
    this.reserve(1);
    this.buffer[this.length++] = value;
    return this;
  }

  u16(value: number): this {
    return this.u8(value).u8(value >>> 8);
  }

  u32(value: number): this {
    return this.u16(value).u16(value >>> 16);
  }

  bytes(bytes: ArrayLike<number>): this {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  words(words: ArrayLike<number>): this {
    this.reserve(words.length * 2);
    const { buffer } = this;
    let at = this.length;
    for (let i = 0; i < words.length; i++) {
      buffer[at++] = words[i];
      buffer[at++] = words[i] >>> 8;
    }
    this.length = at;
    return this;
  }

  /** A u32 count, then that many UTF-16 code units: any string survives, on any engine. */
  text(text: string): this {
    this.u32(text.length);
    for (let i = 0; i < text.length; i++) this.u16(text.charCodeAt(i));
    return this;
  }

  /** A copy of what was written. */
  finish(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }
}
