import {
  createCpu,
  decodeCpu,
  encodeCpu,
  INSTRUCTION_FORMS,
  Io,
  readMemory,
  readPageTable,
  run,
  runUntilIo,
  writeMemory,
} from '@bw/r42-vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NaiveCpu } from './naive-cpu.ts';

// Uniform words would nearly all be resets. These crowd on a few pages and their edges, so that
// programs overwrite themselves, remap what they run from, and meet the banks and missing sticks.
const PAGES = [0, 1, 2, 3, 0xfd, 0xfe, 0xff];
const page = fc.constantFrom(0, 0, 0, 1, ...PAGES);
const offset = fc.oneof(fc.nat(3), fc.nat(60), fc.integer({ min: 0xf8, max: 0xff }));
const join = ([high, low]) => (high << 8) | low;
const address = fc.tuple(page, offset).map(join);
const firstWord = fc.constantFrom(...INSTRUCTION_FORMS.map((form) => form.word));
const operand = fc.oneof({ arbitrary: address, weight: 8 }, firstWord, fc.nat(0xffff));

const instruction = fc.oneof(
  {
    weight: 24,
    arbitrary: fc
      .tuple(
        fc.constantFrom(...INSTRUCTION_FORMS.filter(({ modes }) => modes.length > 1)),
        operand,
        operand,
        operand,
      )
      .map(([form, ...operands]) => [form.word, ...operands.slice(0, form.modes.length)]),
  },
  { weight: 4, arbitrary: fc.tuple(page, page).map((pair) => [0x000b, join(pair)]) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom(0x0001, 0x0101), fc.nat(6)) },
  fc.tuple(fc.nat(0xfff)),
);
const code = fc.array(instruction, { minLength: 4, maxLength: 16 }).map((lines) => lines.flat());
const patch = fc.tuple(address, code).map(([at, words]) => [at, words.slice(0, 0x10000 - at)]);
const cycles = fc.nat(60);
const action = fc.oneof(
  { weight: 3, arbitrary: fc.record({ cycles }) },
  { weight: 2, arbitrary: fc.record({ cycles, untilIo: fc.constant(true) }) },
  fc.record({ write: patch }),
  { weight: 2, arbitrary: fc.record({ write: patch, jump: fc.constant(true) }) },
);
const story = fc.record({
  sticks: fc.constantFrom(1, 2, 2, 3, 3, 254),
  program: code,
  actions: fc.array(action, { minLength: 6, maxLength: 14 }),
});

function naiveUntilIo(model, most) {
  for (let done = 1; done <= most; done++) {
    model.cycle();
    const accesses = model.accesses.filter((access) => access.address > Io.PC);
    if (accesses.length > 0) return { cycles: done, accesses };
  }
  return { cycles: most, accesses: [] };
}

const view = (readPage, table, waiting) =>
  `${PAGES.map((number) => readPage(number << 8))} ${table} ${waiting}`;
const viewCpu = (cpu) =>
  view((start) => readMemory(cpu, start, 256), readPageTable(cpu), cpu.waiting);
const viewModel = (model) =>
  view((start) => model.memory.subarray(start, start + 256), model.table, model.waiting);

test('the processor agrees with the naive model, and leaves its earlier states alone', () => {
  const seen = new Set();
  class Model extends NaiveCpu {
    execute(opcode, ...operands) {
      seen.add(opcode);
      super.execute(opcode, ...operands);
    }
  }
  fc.assert(
    fc.property(story, ({ sticks, program, actions }) => {
      const model = new Model(sticks);
      let cpu = createCpu({ sticks });
      const write = (at, words) => {
        cpu = writeMemory(cpu, at, words);
        model.hostWrite(at, words);
      };
      write(0, program);
      const history = actions.map((step) => {
        if (step.write) {
          write(...step.write);
          if (step.jump) write(Io.PC, [step.write[0]]);
        } else if (step.untilIo) {
          const { cpu: next, ...stop } = runUntilIo(cpu, step.cycles);
          expect(stop).toEqual(naiveUntilIo(model, step.cycles));
          cpu = next;
        } else {
          cpu = run(cpu, step.cycles);
          for (let i = 0; i < step.cycles; i++) model.cycle();
        }
        return [cpu, viewModel(model)];
      });
      for (const [state, expected] of history) expect(viewCpu(state)).toBe(expected);
      expect(
        Buffer.from(readMemory(cpu, 0, 0x10000).buffer).equals(Buffer.from(model.memory.buffer)),
      ).toBe(true);
    }),
    { numRuns: 400 },
  );
  expect(seen).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 10, 11]));
});

test.each([
  ['cloning the state', structuredClone],
  ['passing it through JSON', (cpu) => JSON.parse(Buffer.from(JSON.stringify(cpu)).toString())],
  ['encoding it', (cpu) => decodeCpu(encodeCpu(cpu)).cpu],
])('slicing a run, and %s between slices, changes nothing', (_, copy) => {
  fc.assert(
    fc.property(code, fc.array(cycles), (program, slices) => {
      const start = writeMemory(createCpu({ sticks: 2 }), 0, program);
      const total = slices.reduce((sum, slice) => sum + slice, 0);
      expect(slices.reduce((cpu, slice) => run(copy(cpu), slice), start)).toEqual(
        run(start, total),
      );
    }),
    { numRuns: 150 },
  );
});
