import { crc32 } from 'node:zlib';
import { ByteReader, ByteWriter, refusing, unwrapFile, wrapFile } from '@private/bytes';
import { pack, unpack } from '@private/bytes/packed';
import { expect, test } from 'vitest';

const format = { name: 'a sample', magic: 'TEST', version: 1, maxBodyBytes: 100 };
const file = wrapFile(format, Uint8Array.of(1, 2, 3));
const open = (bytes, as = format) => refusing(() => unwrapFile(as, bytes));

test('the checksum is the standard CRC-32', () => {
  expect(Buffer.from(file).readUInt32LE(file.length - 4)).toBe(crc32(file.subarray(0, -4)));
});

test('a reader reads what a writer wrote', () => {
  const reader = new ByteReader(
    new ByteWriter().u8(1).u16(0xfffe).u32(0xfffffffd).words([7, 8]).text('é\ud800').finish(),
  );
  expect([reader.u8(), reader.u16(), reader.u32(), [...reader.words(2)], reader.text()]).toEqual([
    1,
    0xfffe,
    0xfffffffd,
    [7, 8],
    'é\ud800',
  ]);
  expect(refusing(() => reader.words(2 ** 32)).reason).toBe('damaged');
});

test('an envelope opens whole, and never cut, altered or extended', () => {
  expect(open(file)).toEqual({ version: 1, body: Uint8Array.of(1, 2, 3) });
  for (let i = 0; i < file.length; i++) {
    expect(open(file.subarray(0, i)).reason).toBe('truncated');
    expect(open(file.with(i, file[i] ^ 1)).ok).toBe(false);
  }
  expect(open(Uint8Array.of(...file, 0)).reason).toBe('damaged');
  expect(open(file, { ...format, magic: 'ELSE' }).reason).toBe('wrong-format');
  expect(open(file, { ...format, maxBodyBytes: 2 }).reason).toBe('too-large');
  expect(open(wrapFile({ ...format, version: 2 }, file)).reason).toBe('newer-version');
});

test('unpacking refuses bombs, honest or not', () => {
  const bomb = pack(new Uint8Array(5_000_000));
  expect(unpack(bomb, 5_000_000)).toHaveLength(5_000_000);
  expect(refusing(() => unpack(bomb, 1000)).reason).toBe('too-large');
  bomb.set([10, 0, 0, 0]);
  expect(refusing(() => unpack(bomb, 1000)).message).toMatch(/more than the 10 bytes/);
});
