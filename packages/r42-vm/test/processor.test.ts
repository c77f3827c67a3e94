import {
  createCpu,
  decodeInstruction,
  IORAM_SYMBOLS,
  Io,
  readMemory,
  readPageTable,
  run,
  writeMemory,
} from '@bw/r42-vm';
import { describe, expect, test } from 'vitest';
import { load, peek } from './helpers.ts';
import { operandsOf } from './naive-cpu.ts';

describe('instructions', () => {
  test.each([
    ['move 5, (80h)', 5],
    ['move (a), (80h)', 12],
    ['move 5, ((pointer))', 5],
    ['movenz 100h, 5, (80h)', 5],
    ['movenz 0, 5, (80h)', 0],
    ['movenz (a), (b), ((pointer))', 10],
    ['add (a), (b), (80h)', 22],
    ['add 0FFFFh, 3, (80h)', 2],
    ['sub (a), 2, (80h)', 10],
    ['sub 2, (a), ((pointer))', 0xfff6],
    ['and (a), (b), (80h)', 8],
    ['or (a), (b), (80h)', 14],
    ['xor (a), (b), (80h)', 6],
  ])('%s stores %i in one cycle', (line, stored) => {
    const cpu = run(load(`${line} | a: .word 12 | b: .word 10 | pointer: .word 80h`), 1);
    expect(peek(cpu, 0x80)).toBe(stored);
  });

  test.each([
    ['jnz 1, 40h', 0x40],
    ['jnz 8000h, (40h)', 0x40],
    ['jnz 0, 40h', 3],
    ['jnz (to), ((to))', 0x50],
    ['move 40h, (PC)', 0x40],
    ['add (PC), 10, (PC)', 14],
  ])('%s leaves the PC at %i', (line, pc) => {
    const cpu = run(load(`${line} | to: .word 50h`), 1);
    expect([cpu.pc, peek(cpu, Io.PC)]).toEqual([pc, pc]);
  });

  test.each([
    ['0', 1],
    ['1', 1],
    ['5', 5],
    ['(three)', 3],
    ['-1', 65535],
  ])('nop %s takes %i cycles', (operand, cycles) => {
    const cpu = load(`nop ${operand} | move 1, (80h) | three: .word 3`);
    expect(run(cpu, 1).waiting).toBe(cycles - 1);
    expect([cycles, cycles + 1].map((n) => peek(run(cpu, n), 0x80))).toEqual([0, 1]);
  });

  test('reading the PC gives the next instruction’s address', () => {
    expect(peek(run(load('nop 1 | move (PC), (80h)'), 2), 0x80)).toBe(5);
  });

  test('a program reads an array by rewriting its own operand', () => {
    const cpu = load(`
      sum:   add (table), (80h), (80h)
             add (sum + 1), 1, (sum + 1)
             jne (sum + 1), end, sum
      halt:  jmp halt
      table: .word 1, 20, 300, 4000
      end:`);
    expect(peek(run(cpu, 100), 0x80)).toBe(4321);
  });
});

describe('reset', () => {
  test.each([
    'reset',
    '.word 9',
    '.word 0709h',
    '.word 12',
    '.word 0002h',
    '.word 0100h',
    '.word 010Bh',
    '.word 1202h',
  ])('%s clears the PC and the page table, and nothing else', (line) => {
    const before = run(load(`move 7, (SPEED) | config 0500h | ${line}`), 2);
    const after = run(before, 1);
    expect(readPageTable(after)).toEqual(readPageTable(createCpu()));
    expect(readMemory(after, 0, 256)).toEqual(readMemory(before, 0, 256));
    expect(readMemory(after, Io.PC, 512)).toEqual(readMemory(before, Io.PC, 512).with(0, 0));
  });

  test('the valid first words are exactly those that the forms can produce', () => {
    const words = Array.from({ length: 0x10000 }, (_, word) => word);
    expect(words.filter((word) => decodeInstruction(word))).toEqual(
      words.filter((word) => operandsOf(word) !== undefined),
    );
  });

  test('a program that runs off its end starts again', () => {
    expect(peek(run(load('add (80h), 1, (80h)'), 10), 0x80)).toBe(5);
  });
});

describe('memory', () => {
  test('a new processor has one stick, and every word is zero', () => {
    expect(createCpu()).toMatchObject({ sticks: 1, pc: 0, waiting: 0 });
    expect(readMemory(createCpu({ sticks: 254 }), 0, 0x10000).some(Boolean)).toBe(false);
  });

  test('a page with no stick reads 0 and drops writes, the host’s too', () => {
    const cpu = writeMemory(load('move 5, (100h) | add (100h), 1, (80h)'), 0xff, [8, 9]);
    expect([0xff, 0x100, 0x80].map((address) => peek(run(cpu, 2), address))).toEqual([8, 0, 1]);
  });

  test('only the host can write the read-only bank', () => {
    const cpu = run(
      writeMemory(load('move 5, (+HEALTH) | move (HEALTH), (0FEFFh)'), Io.HEALTH, [97]),
      2,
    );
    expect([peek(cpu, Io.HEALTH), peek(cpu, 0xfeff)]).toEqual([97, 97]);
  });

  test('ALIVE means nothing to a lone processor', () => {
    expect(peek(run(load('move 0, (ALIVE) | move 1, (80h)'), 2), 0x80)).toBe(1);
  });

  test('an instruction may straddle two pages, or the end of memory', () => {
    expect(peek(run(load('add 2, 3, (80h)', { sticks: 2, at: 0xfe }), 1), 0x80)).toBe(5);
    const wrapping = writeMemory(
      writeMemory(load('.word 80h'), 0xfffe, [0x0202, 6]),
      Io.PC,
      [0xfffe],
    );
    expect([peek(run(wrapping, 1), 0x80), run(wrapping, 1).pc]).toEqual([6, 1]);
  });

  test('the I/O words are where the reference says', () => {
    const bank = (first, names) => names.split(' ').map((name, i) => [name, first + i]);
    expect(IORAM_SYMBOLS).toMatchObject(
      Object.fromEntries([
        ...bank(0xfe00, 'PC SPEED ARM CAMERA TOOL ACTOUTIL TURNS SOS ALIVE VPLA'),
        ...bank(0xfe05, 'ACTIVE'),
        ...bank(
          0xff00,
          'RACE DISTANCE TOUCH TOUCH_RACE TOUCH_ID TOUCH_VPLA X Y MISSILES HEALTH TOOLS',
        ),
      ]),
    );
  });
});

describe('the page table', () => {
  test('config changes one page, and the host ignores it', () => {
    const cpu = run(
      load('config 0702h | config 0102h | move 5, (710h) | move (110h), (80h)', { sticks: 3 }),
      4,
    );
    expect([...readPageTable(cpu).subarray(0, 8)]).toEqual([0, 2, 2, 3, 4, 5, 6, 2]);
    expect([0x210, 0x80, 0x710, 0x110].map((address) => peek(cpu, address))).toEqual([5, 5, 0, 0]);
  });

  test('instructions are fetched through it', () => {
    const cpu = writeMemory(load('config 0001h', { sticks: 2 }), 0x102, [0x0202, 9, 0x80]);
    expect(peek(run(cpu, 2), 0x180)).toBe(9);
  });

  test('the banks are sticks 254 and 255, and keep their nature on any page', () => {
    const cpu = writeMemory(
      load('config 03FEh | config 04FFh | move 1, (409h) | move (409h), (301h) | move 40h, (300h)'),
      Io.HEALTH,
      [97],
    );
    expect([...readMemory(run(cpu, 5), Io.PC, 2)]).toEqual([0x40, 97]);
  });

  test('the PC stays physical word FE00h when RAM is mapped over it', () => {
    const cpu = run(load('config 0FE01h | move 40h, (PC)', { sticks: 2 }), 2);
    expect([cpu.pc, peek(cpu, 0x100)]).toEqual([5, 0x40]);
  });

  test('the host’s write of the PC ends a nop and keeps the table; other writes do not end it', () => {
    const asleep = run(load('config 0500h | nop 1000 | move 1, (580h)'), 10);
    expect(peek(run(writeMemory(asleep, Io.PC, [4]), 1), 0x80)).toBe(1);
    expect(writeMemory(asleep, Io.SPEED, [1]).waiting).toBe(asleep.waiting);
  });
});
