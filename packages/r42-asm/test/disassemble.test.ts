import { disassemble, disassembleInstruction } from '@bw/r42-asm';
import { INSTRUCTION_FORMS, Io } from '@bw/r42-vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from './helpers.ts';

test('any words survive disassembly and assembly', () => {
  const word = fc.oneof(
    fc.nat(0xffff),
    fc.constantFrom(...INSTRUCTION_FORMS.map((form) => form.word)),
    fc.constantFrom(...Object.values(Io)),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 60, size: 'max' }), (words) => {
      expect(wordsOf(disassemble(words))).toEqual(words);
    }),
    { numRuns: 300 },
  );
});

test('so does a whole memory', () => {
  const words = Uint16Array.from({ length: 0x10000 }, (_, i) => i);
  expect(wordsOf(disassemble(words))).toEqual([...words]);
});

test('it names I/O words, and writes .word for invalid or cut instructions', () => {
  expect(disassemble([0x0d04, 0xff01, 0xffd6, 3, 9, 0x0202, 0x8000], { address: 0x100 })).toBe(
    `        .include "ioram.i"
        add (DISTANCE), -42, ((0x0003))      ; 0100
        .word 0x0009                         ; 0104
        .word 0x0202                         ; 0105
        .word 0x8000                         ; 0106
`,
  );
});

test('one instruction comes with its size, and with the names given', () => {
  const nameOf = (address) => (address === 7 ? 'count' : undefined);
  expect(disassembleInstruction([0, 0x0504, 7, 7, 0xfe05], 1, { nameOf })).toMatchObject({
    text: 'add (count), 7, (ACTIVE)',
    size: 4,
    form: { mnemonic: 'add' },
  });
});
