import { demand } from './refusal.ts';

/** Reads what `ByteWriter` writes. It throws a `Refusal` before it reads or allocates too much. */
export class ByteReader {
  private readonly source: Uint8Array;
  offset: number;

  constructor(source: Uint8Array, offset: number = 0) {
    this.source = source;
    this.offset = offset;
  }

  get remaining(): number {
    return this.source.length - this.offset;
  }

  private take(count: number): number {
    demand(count <= this.remaining, 'the contents end in the middle of a field');
    this.offset += count;
    return this.offset - count;
  }

  u8(): number {
    return this.source[this.take(1)];
  }

  u16(): number {
    return this.u8() | (this.u8() << 8);
  }

  u32(): number {
    return (this.u16() | (this.u16() << 16)) >>> 0;
  }

  /** A view of the source, not a copy. */
  bytes(count: number): Uint8Array {
    return this.source.subarray(this.take(count), this.offset);
  }

  words(count: number): Uint16Array {
    const { source } = this;
    const start = this.take(count * 2);
    const words = new Uint16Array(count);
    for (let i = 0; i < count; i++)
      words[i] = source[start + 2 * i] | (source[start + 2 * i + 1] << 8);
    return words;
  }

  text(maxLength: number = this.remaining): string {
    const length = this.u32();
    demand(length <= maxLength, `a text claims ${length} characters, and may have ${maxLength}`);
    let text = '';
    for (const unit of this.words(length)) text += String.fromCharCode(unit);
    return text;
  }

  end(): void {
    demand(this.remaining === 0, `${this.remaining} bytes follow the contents`);
  }
}
