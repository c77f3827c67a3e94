import { type ByteReader, type ByteWriter, demand } from '@private/bytes';

/** The fields of a record in the order saved, each a flag or with its lowest and highest value. */
export type Fields<T> = {
  readonly [Name in keyof T]: T[Name] extends boolean ? 'flag' : readonly [number, number];
};

/** Writes each field as a signed 32-bit number. */
export function writeFields<T>(writer: ByteWriter, fields: Fields<T>, record: T): void {
  for (const name in fields) writer.u32(Number(record[name]));
}

export function readNumber(reader: ByteReader, name: string, min: number, max: number): number {
  const value = reader.u32() | 0;
  demand(value >= min && value <= max, `${name} must be from ${min} to ${max}, and is ${value}`);
  return value;
}

export function readFields<T>(reader: ByteReader, fields: Fields<T>): T {
  const entries = Object.entries<'flag' | readonly [number, number]>(fields).map(
    ([name, range]) => [
      name,
      range === 'flag' ? readNumber(reader, name, 0, 1) === 1 : readNumber(reader, name, ...range),
    ],
  );
  return Object.fromEntries(entries);
}

export function writeList<T>(
  writer: ByteWriter,
  items: readonly T[],
  writeItem: (item: T) => void,
): void {
  writer.u32(items.length);
  for (const item of items) writeItem(item);
}

export function readList<T>(
  reader: ByteReader,
  name: string,
  min: number,
  max: number,
  readItem: () => T,
): T[] {
  return Array.from({ length: readNumber(reader, `the number of ${name}`, min, max) }, readItem);
}

export function writeNumbers(writer: ByteWriter, numbers: readonly number[]): void {
  writeList(writer, numbers, (number) => writer.u32(number));
}
