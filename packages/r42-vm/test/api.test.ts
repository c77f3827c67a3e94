import {
  createCpu,
  decodeInstruction,
  Io,
  readMemory,
  readPageTable,
  run,
  runUntilIo,
  writeMemory,
} from '@bw/r42-vm';
import { codeBlocks, runExample } from '@private/testing';
import { describe, expect, test } from 'vitest';
import { load, peek } from './helpers.ts';

describe('runUntilIo', () => {
  test('stops after the first instruction that uses an I/O word, the PC aside', () => {
    const stop = runUntilIo(
      load('move (PC), (80h) | nop 10 | add (X), -1, (SPEED) | move 1, (81h)'),
      100,
    );
    expect(stop).toMatchObject({ cycles: 12, cpu: { pc: 9 } });
    expect(stop.accesses).toEqual([
      { kind: 'read', address: Io.X, value: 0 },
      { kind: 'write', address: Io.SPEED, value: 0xffff },
    ]);
  });

  test('gives no access when the cycles run out, even a billion of them on an empty memory', () => {
    expect(runUntilIo(load('nop 10 | move 1, (SOS)'), 10)).toMatchObject({
      cycles: 10,
      accesses: [],
    });
    expect(runUntilIo(createCpu(), 1e9)).toMatchObject({ cycles: 1e9, accesses: [] });
  });

  test('asks the device at the moment of reading, and falls back on the bank', () => {
    const cpu = writeMemory(load('add (X), (Y), (80h)'), Io.X, [100, 50]);
    const read = (address) => (address === Io.X ? -8 : undefined);
    expect(peek(runUntilIo(cpu, 5, { read }).cpu, 0x80)).toBe(42);
  });

  test('a device may run another processor', () => {
    const read = () => peek(run(load('move 6, (80h)'), 1), 0x80);
    expect(peek(runUntilIo(load('add (X), 1, (80h)'), 5, { read }).cpu, 0x80)).toBe(7);
  });
});

describe('stopAtReset', () => {
  test.each([
    ['nop 5 | reset', 1, { cause: 'reset-instruction', pc: 2, word: 0 }, 6],
    ['nop 1', 1, { cause: 'reset-instruction', pc: 2, word: 0 }, 2],
    ['.word 9', 1, { cause: 'invalid-instruction', pc: 0, word: 9 }, 1],
    ['jmp 100h', 1, { cause: 'missing-stick', pc: 0x100, word: 0 }, 2],
    ['jmp 100h', 2, { cause: 'reset-instruction', pc: 0x100, word: 0 }, 2],
    ['config 0007h', 2, { cause: 'missing-stick', pc: 2, word: 0 }, 2],
    ['jmp 0FE80h', 1, { cause: 'reset-instruction', pc: 0xfe80, word: 0 }, 2],
  ])('%s with %i sticks', (source, sticks, reset, cycles) => {
    const cpu = load(source, { sticks });
    const stop = runUntilIo(cpu, 100, { stopAtReset: true });
    expect(stop).toMatchObject({ reset, cycles, cpu: { pc: 0 } });
    expect(stop.cpu).toEqual(run(cpu, cycles));
  });

  test('is off unless asked for', () => {
    const stop = runUntilIo(load('nop 5 | reset'), 100);
    expect(stop).toStrictEqual({ cpu: stop.cpu, cycles: 100, accesses: [] });
  });
});

describe('a processor with many sticks', () => {
  const source = `loop: add (8000h), 1, (8000h) | jne (8000h), 9000, loop | move (8000h), (SOS)`;
  const cpu = load(source, { sticks: 254, at: 0xfd00 });

  test('goes through a long stretch in its last sticks as run does', () => {
    const stop = runUntilIo(cpu, 1e6);
    expect(stop.accesses).toEqual([{ kind: 'write', address: Io.SOS, value: 9000 }]);
    expect(stop.cpu).toEqual(run(cpu, 27_001));
  });

  test('has no stick opened that a short call does not touch', () => {
    const touched = new Set();
    const watch = (page, stick) =>
      new Proxy(page, { get: (target, key) => touched.add(stick) && target[key] });
    const watched = { ...cpu, internal: { ...cpu.internal, ram: cpu.internal.ram.map(watch) } };
    writeMemory(run(runUntilIo(watched, 30).cpu, 30), 0x0500, [1]);
    expect(touched).toEqual(new Set([0, 5, 0x80, 0xfd]));
  });
});

test('arrays given and returned are not shared with a state', () => {
  const words = Uint16Array.of(1, 2);
  const cpu = writeMemory(createCpu(), 0, words);
  for (const array of [words, readMemory(cpu, 0, 2), readPageTable(cpu)]) array.fill(9);
  expect([...readMemory(cpu, 0, 2), readPageTable(cpu)[0]]).toEqual([1, 2, 0]);
});

describe('a programmer’s mistake is named', () => {
  const cpu = createCpu();
  const integers = {
    sticks: (value) => createCpu({ sticks: value }),
    cycles: (value) => run(cpu, value),
    'cycles ': (value) => runUntilIo(cpu, value),
    address: (value) => readMemory(cpu, value, 1),
    'address ': (value) => writeMemory(cpu, value, []),
    count: (value) => readMemory(cpu, 0, value),
    'words[1]': (value) => writeMemory(cpu, 0, [0, value]),
    word: (value) => decodeInstruction(value),
  };

  test.each(Object.entries(integers))('%s', (name, call) => {
    for (const value of [Number.NaN, 0.5, -40_000, 1e12, '1', null]) {
      expect(() => call(value)).toThrow(`${name.trim()} must be`);
      expect(() => call(value)).toThrow(typeof value === 'number' ? RangeError : TypeError);
    }
  });

  test.each([
    ['sticks', () => createCpu({ sticks: 0 })],
    ['sticks', () => createCpu({ sticks: 255 })],
    ['options', () => createCpu(4)],
    ['cpu', () => run({}, 1)],
    ['cpu', () => readPageTable(undefined)],
    ['count', () => readMemory(cpu, 0xffff, 2)],
    ['words', () => writeMemory(cpu, 0, 5)],
    ['words.length', () => writeMemory(cpu, 0xffff, [1, 2])],
    ['read', () => runUntilIo(cpu, 1, { read: 5 })],
    ['stopAtReset', () => runUntilIo(cpu, 1, { stopAtReset: 1 })],
    ['the result of read', () => runUntilIo(load('nop (X)'), 1, { read: () => 0.5 })],
  ])('%s (%#)', (name, call) => {
    expect(call).toThrow(`${name} must be`);
  });
});

test('the README examples run', async () => {
  const [counting, device, reset, keeping] = codeBlocks('packages/r42-vm/README.md', 'ts');
  expect(await runExample(counting)).toEqual(['500 0']);
  expect(await runExample(device)).toEqual(['display: 42']);
  expect(await runExample(reset)).toEqual(['missing-stick at 4000h']);
  expect(await runExample(keeping)).toEqual(['4']);
});
