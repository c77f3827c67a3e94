import { Io, run, runUntilIo, writeMemory } from '@bw/r42-vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { load, peek } from './helpers.ts';

const signed = (word) => (word << 16) >> 16;
const JUMPS = {
  jeq: (a, b) => a === b,
  jne: (a, b) => a !== b,
  jlt: (a, b) => signed(a) < signed(b),
  jge: (a, b) => signed(a) >= signed(b),
  jgt: (a, b) => signed(a) > signed(b),
  jle: (a, b) => signed(a) <= signed(b),
  ja: (a, b) => a > b,
  jbe: (a, b) => a <= b,
  jb: (a, b) => a < b,
  jae: (a, b) => a >= b,
};
const EDGES = [0, 1, 2, 0x3fff, 0x4000, 0x7ffe, 0x7fff, 0x8000, 0x8001, 0xc000, 0xfffe, 0xffff];
const AWAY = { sticks: 2, at: 0xf0 };

/** A program that leaves 1 in VPLA when the jump is taken, and 2 when it is not. */
const trial = (jump) =>
  load(`${jump} | move 2, (VPLA) | nop -1 | yes: move 1, (VPLA) | nop -1 | to: .word yes`, AWAY);
const taken = (cpu) => [undefined, true, false][peek(run(cpu, 20), Io.VPLA)];

describe.each(Object.entries(JUMPS))('%s', (name, holds) => {
  test('is right for all values, each time that it runs', () => {
    let cpu = trial(`${name} (10h), (11h), yes`);
    const check = (a, b) => {
      cpu = run(writeMemory(writeMemory(cpu, 0x10, [a, b]), Io.PC, [AWAY.at]), 20);
      expect([taken(cpu), peek(cpu, 0x10), peek(cpu, 0x11)]).toEqual([holds(a, b), a, b]);
    };
    for (const a of EDGES) for (const b of EDGES) check(a, b);
    fc.assert(fc.property(fc.nat(0xffff), fc.nat(0xffff), check), { numRuns: 300 });
  });

  test('takes constants, and any kind of target', () => {
    for (const target of ['yes', '(yes)', '((to))']) {
      expect(taken(trial(`${name} -1, 2 + 3, ${target}`))).toBe(holds(0xffff, 5));
      expect(taken(trial(`${name} 5, 5, ${target}`))).toBe(holds(5, 5));
    }
  });

  test('is not fooled by a sensor that crosses zero while it compares', () => {
    for (const operands of ['(X), 5', '5, (X)']) {
      for (const readings of [
        [0xffff, 0],
        [0, 0xffff],
        [0, 0xffff, 0],
        [0xffff, 0xffff, 0],
      ]) {
        const answers = readings.map((x) => (operands === '(X), 5' ? holds(x, 5) : holds(5, x)));
        const read = () => (readings.length > 1 ? readings.shift() : readings[0]);
        let cpu = trial(`${name} ${operands}, yes`);
        for (let i = 0; i < 5; i++) cpu = runUntilIo(cpu, 20, { read }).cpu;
        expect(answers).toContain(taken(cpu));
      }
    }
  });
});

test.each([
  ['jmp yes', true],
  ['jmp ((to))', true],
  ['jz 0, yes', true],
  ['jz 8000h, yes', false],
  ['jz (to), yes', false],
])('%s jumps: %s', (jump, expected) => {
  expect(taken(trial(jump))).toBe(expected);
});

test.each(['p', '(p)'])('load %s reads through the pointer', (pointer) => {
  const cpu = load(`load ${pointer}, (VPLA) | nop -1 | p: .word value | value: .word 77`, AWAY);
  expect(peek(run(cpu, 5), Io.VPLA)).toBe(77);
});

test('subroutines return to each caller, and may call others', () => {
  const cpu = load(
    `       call twice
            call (once)
            nop -1
     twice: .word 0
            call once
            call once
            ret twice
     once:  .word 0
            add (VPLA), 1, (VPLA)
            ret (once)`,
    AWAY,
  );
  expect(peek(run(cpu, 100), Io.VPLA)).toBe(3);
});
