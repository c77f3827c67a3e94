import { readFileSync } from 'node:fs';
import {
  createCpu,
  decodeCpu,
  encodeCpu,
  Io,
  readPageTable,
  run,
  runUntilIo,
  writeMemory,
} from '@bw/r42-vm';
import { ByteWriter, wrapFile } from '@private/bytes';
import { expect, test } from 'vitest';
import { load, peek } from './helpers.ts';

const golden = new Uint8Array(readFileSync(new URL('golden/waiting.v1.r42c', import.meta.url)));

test('a processor of version 1 opens whole, and goes on from the middle of its nop', () => {
  const { cpu } = decodeCpu(golden);
  expect(cpu).toMatchObject({ sticks: 3, pc: 10, waiting: 43 });
  expect([readPageTable(cpu)[1], peek(cpu, 0x02ff), peek(cpu, Io.SPEED)]).toEqual([2, 0xd800, 7]);
  expect(runUntilIo(cpu, 100)).toMatchObject({
    cycles: 44,
    accesses: [
      { kind: 'read', address: Io.X, value: 5 },
      { kind: 'write', address: Io.ARM, value: 0xd805 },
    ],
  });
});

test('the same processor is written as the same bytes', () => {
  const source =
    'config 0102h | move 0D800h, (01FFh) | move 7, (SPEED) | nop 50 | add (X), (01FFh), (ARM)';
  expect(encodeCpu(run(writeMemory(load(source, { sticks: 3 }), Io.X, [5]), 10))).toEqual(golden);
});

test('the largest processor fits', () => {
  const cpu = writeMemory(load('', { sticks: 254 }), 0, new Uint16Array(0x10000).fill(0xdc00));
  expect(decodeCpu(encodeCpu(cpu))).toEqual({ ok: true, cpu });
});

test('every cut and every altered byte is refused', () => {
  for (let at = 0; at < golden.length; at++) {
    expect(decodeCpu(golden.subarray(0, at)).reason).toBe('truncated');
    expect(decodeCpu(golden.with(at, golden[at] ^ 0x10)).ok).toBe(false);
  }
  expect(decodeCpu(golden.with(0, 0)).reason).toBe('wrong-format');
  expect(decodeCpu(golden.with(4, 2)).reason).toBe('newer-version');
});

test.each([
  ['0 sticks', [0, 0, 0, 0, 0]],
  ['255 sticks', [255, 0, 0, 0, 0]],
  ['in order', [1, 0, 2, 0x0201, 0x0100, 0, 0, 0]],
  ['another stick', [1, 0, 1, 0x0101, 0, 0, 0]],
  ['claims 257 words', [1, 0, 0, 257]],
  ['end in the middle', [2, 0, 0, 0, 0, 0]],
  ['2 bytes follow', [1, 0, 0, 0, 0, 0, 0]],
])('impossible contents under a good checksum are named: %s', (message, words) => {
  const format = { magic: 'R42C', version: 1, maxBodyBytes: 100 };
  expect(decodeCpu(wrapFile(format, new ByteWriter().words(words).finish()))).toEqual({
    ok: false,
    reason: 'damaged',
    message: expect.stringContaining(message),
  });
});

test('the fullest processor is written and read', () => {
  const cpu = writeMemory(createCpu({ sticks: 254 }), 0, new Uint16Array(0x10000).fill(0xffff));
  expect(decodeCpu(encodeCpu(cpu)).cpu).toEqual(cpu);
});
