import {
  addBreakpoint,
  addressOf,
  debugProgram,
  debugReplay,
  describeHarm,
  explainReset,
  goToCycle,
  instructionAt,
  listLives,
  nameOf,
  readWords,
  removeBreakpoint,
  resume,
  resumeBack,
  step,
  stepBack,
} from '@bw/debugger';
import { Item, Matter } from '@bw/r42-vm';
import { advance, hashWorld } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { codeBlocks, runExample } from '@private/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { breaking, peek, program, watching } from './helpers.ts';

const COUNTER = program(`start: move 42, (SPEED)
; a comment
loop:  add (count), 1, (count)
       nop 100
       jlt (count), 1000, loop
done:  jmp done
count: .word 0
LIMIT = 7`);
const counter = debugProgram(COUNTER);

describe('stepping', () => {
  test('a session starts before the first instruction', () => {
    expect(counter).toMatchObject({ cycle: 0, status: 'ready', stop: { reason: 'start' } });
    expect(instructionAt(counter)).toEqual({
      address: 0,
      words: Uint16Array.of(0x0202, 42, 0xfe01),
      text: 'move 42, (SPEED)',
      source: { file: 'test.s', line: 3, text: 'start: move 42, (SPEED)' },
    });
  });

  test('a step goes through a nop, and a step by line through a macro', () => {
    expect([1, 2, 3, 4].map((count) => step(counter, { count }).cycle)).toEqual([1, 2, 102, 103]);
    expect(goToCycle(counter, 50).status).toBe('waiting');
    const again = step(counter, { count: 4, by: 'line' });
    expect([again.cycle, instructionAt(again).text]).toEqual([109, 'add (count), 1, (count)']);
    expect(stepBack(again, { by: 'line' }).cycle).toBe(102);
  });

  test('steps back undo steps, across kept states too', () => {
    const far = step(counter, { count: 900 });
    expect(far.cycle).toBeGreaterThan(10_000);
    for (const count of [1, 77, 899]) {
      expect(hashWorld(stepBack(far, { count }).world)).toBe(
        hashWorld(step(counter, { count: 900 - count }).world),
      );
    }
    expect(stepBack(far, { count: 5000 })).toMatchObject({ cycle: 0, stop: { reason: 'start' } });
  });

  test('by any route, and through a clone, a cycle has the world that advance gives', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(6000), { minLength: 1, maxLength: 5 }), (cycles) => {
        const session = cycles.reduce(
          (at, cycle) => goToCycle(structuredClone(at), cycle),
          counter,
        );
        expect(hashWorld(session.world)).toBe(hashWorld(advance(counter.world, cycles.at(-1))));
      }),
      { numRuns: 25 },
    );
  });

  test('a move leaves the earlier session as it was', () => {
    const copy = structuredClone(counter);
    resume(breaking(goToCycle(counter, 5000), 'loop'));
    expect(counter).toEqual(copy);
  });

  test('a session ends with its cycles', () => {
    const end = resume(debugProgram(COUNTER, { cycles: 500 }));
    for (const session of [end, step(end), goToCycle(end, 1e12)]) {
      expect(session).toMatchObject({ cycle: 500, stop: { reason: 'end' } });
    }
  });
});

describe('breakpoints', () => {
  test.each([
    ['loop'],
    ['LOOP'],
    ['start + 3'],
    [3],
    ['3h'],
    [{ line: 5 }],
    [{ line: 4, file: 'test.s' }],
  ])('at %j', (place) => {
    const first = resume(breaking(counter, place));
    expect(first).toMatchObject({
      cycle: 1,
      stop: { reason: 'breakpoint', breakpoint: { id: 1 } },
    });
    const third = resume(resume(first));
    expect([peek(third, 'count'), peek(resumeBack(third), 'count')]).toEqual([2, 1]);
  });

  test('a far one is found, and found again from later on', () => {
    const done = resume(breaking(counter, 'done'));
    expect([done.cycle, peek(done, 'count')]).toEqual([108_001, 1000]);
    const last = resumeBack(breaking(removeBreakpoint(goToCycle(done, 200_000), 1), 'loop'));
    expect([last.breakpoints, peek(last, 'count')]).toEqual([
      [{ id: 2, kind: 'break', place: 'loop' }],
      999,
    ]);
  });

  test('labels follow the load address', () => {
    const moved = resume(breaking(debugProgram(COUNTER, { address: 0x1f0 }), 'loop'));
    expect([moved.cpu.pc, moved.cpu.sticks, nameOf(moved, 0x1f4)]).toEqual([0x1f3, 3, 'loop+1']);
  });

  test('a watchpoint stops after each change, both ways, and sees sensors', () => {
    const second = resume(resume(watching(counter, 'count')));
    expect(second).toMatchObject({
      cycle: 110,
      stop: { reason: 'watchpoint', before: 1, after: 2 },
    });
    expect(resumeBack(second)).toMatchObject({ cycle: 2, stop: { before: 0, after: 1 } });
    expect(resume(watching(counter, 'X'))).toMatchObject({ cycle: 10, stop: { after: 1 } });
  });

  test.each([
    ['lopo', 'bad-expression', 'did you mean "loop"'],
    ['1, 2', 'bad-expression', 'one value'],
    ['', 'bad-expression', 'missing'],
    [{ line: 9 }, 'no-such-line', 'line 9'],
    [{ line: 1, file: 'st.s' }, 'no-such-line', 'st.s'],
  ])('%j is refused with its reason', (place, reason, words) => {
    expect(addBreakpoint(counter, place)).toEqual({
      ok: false,
      reason,
      message: expect.stringContaining(words),
    });
  });
});

test('memory is read as the program sees it', () => {
  const session = step(debugProgram(program('config 0500h | x: .word 77 | K = -1')));
  expect([
    peek(session, 0x502),
    peek(session, 'x'),
    peek(session, 'X'),
    peek(session, 'HEALTH'),
  ]).toEqual([77, 77, 0, 97]);
  expect(addressOf(session, 'K')).toEqual({ ok: true, address: 0xffff });
  expect([...readWords(session, 0xffff, 2)]).toEqual([0, 0x000b]);
});

test('data is shown as data, unless it is about to run', () => {
  const session = debugProgram(program('nop 1 | .word 0'));
  expect([instructionAt(session, 2).text, instructionAt(step(session)).text]).toEqual([
    '.word 0x0000',
    'reset',
  ]);
});

describe('why a processor reset', () => {
  test.each([
    [
      'nop 1',
      'ran-off',
      'cycle 2: it ran off the program, into a zero word at 0x0002. It came from 0x0000 (test.s:3).',
    ],
    ['nop 1 | n: .word 0', 'ran-off', 'it ran into data: the word at 0x0002 (n, test.s:4) is 0'],
    [
      'move 0, (a) | a: nop 1',
      'ran-off',
      'the instruction at 0x0003 (a, test.s:4) had been overwritten with 0',
    ],
    [
      'nop 1 | n: .word 9',
      'invalid-word',
      'the word 0x0009 at 0x0002 (n, test.s:4) is not an instruction',
    ],
    ['n: .word 0 | nop 1', 'ran-off', 'cycle 1: it ran into data'],
    ['.word 9', 'invalid-word', 'cycle 1: the word 0x0009'],
    [
      'a: jmp 300h',
      'no-stick',
      '0x0300 is on a page with no stick of RAM (the robot has 1). It came from 0x0000 (a, test.s:3).',
    ],
    ['config 0007h | nop 1', 'no-stick', '0x0002 (test.s:4) is on a page with no stick'],
  ])('%s', (source, reason, words) => {
    const session = resume(debugProgram(program(source)));
    expect(session).toMatchObject({
      stop: { reason: 'reset' },
      lastReset: { reason },
      cpu: { pc: 0 },
    });
    expect(explainReset(session)).toContain(words);
  });

  test('a reset instruction is noted, and does not stop a run', () => {
    const session = resume(debugProgram(program('nop 10 | reset'), { cycles: 100 }));
    expect(session).toMatchObject({ cycle: 100, lastReset: { reason: 'explicit', cycle: 99 } });
    expect(explainReset(session)).toContain('it ran the reset instruction at 0x0002');
    expect(explainReset(goToCycle(session, 10))).toBeUndefined();
  });

  test('resets can be passed over, and a processor that can only reset is reported once', () => {
    expect(resume(debugProgram(program('nop 1'), { cycles: 99 }), { resets: false }).cycle).toBe(
      99,
    );
    expect(resume(resume(debugProgram(program('.word 9'), { cycles: 99 }))).cycle).toBe(99);
  });
});

describe('the practice world', () => {
  const digger = debugProgram(
    program(
      'move OBJ_HAMMER, (TOOL) | move 1, (ACTIVE) | move 42, (SPEED) | sweep: add (ARM), 5, (ARM) | nop 11 | jmp sweep',
    ),
  );

  test('has metal to see, touch and dig', () => {
    expect(peek(digger, 'DISTANCE')).toBe(60);
    expect(peek(resume(watching(goToCycle(debugProgram(COUNTER), 100), 'TOUCH')), 'TOUCH')).toBe(
      Matter.Metal,
    );
  });

  test('has acid, and the session tells of the death and can go back before it', () => {
    const dead = resume(digger);
    expect(dead).toMatchObject({
      status: 'dead',
      stop: { reason: 'death' },
      wounds: [{ cause: 'acid', damage: 97 }],
    });
    expect([describeHarm(dead.death), dead.death.cycle, peek(dead, 'HEALTH')]).toEqual([
      'acid',
      dead.cycle,
      0,
    ]);
    for (const later of [step(dead), goToCycle(dead, 400_000), goToCycle(dead, dead.cycle)]) {
      expect(later).toMatchObject({ cycle: dead.cycle, stop: { reason: 'death' } });
    }
    expect(stepBack(dead)).toMatchObject({ status: 'ready', death: undefined });
  });

  test('gives the tools, the sticks and the map asked for', () => {
    const terrain = generateTerrain({ seed: 1, style: 'flat' });
    const session = debugProgram(COUNTER, { tools: [Item.Launch], sticks: 254, terrain });
    expect([peek(session, 'TOOLS'), peek(session, 'MISSILES'), session.cpu.sticks]).toEqual([
      1 << Item.Launch,
      16,
      254,
    ]);
    expect(peek(debugProgram(COUNTER, { missiles: 3 }), 'MISSILES')).toBe(3);
    expect(session.world.terrain.width).toBe(terrain.width);
  });
});

test.each([
  ['object', () => debugProgram({})],
  ['options', () => debugProgram(COUNTER, 1)],
  ['address', () => debugProgram(COUNTER, { address: -1 })],
  ["the program's end", () => debugProgram(COUNTER, { address: 0xfe00 })],
  ['sticks', () => debugProgram(COUNTER, { address: 0x100, sticks: 1 })],
  ['tools', () => debugProgram(COUNTER, { tools: [1, 2, 3] })],
  ['a tool', () => debugProgram(COUNTER, { tools: [Item.Ram] })],
  ['missiles', () => debugProgram(COUNTER, { missiles: 17 })],
  ['cycles', () => debugProgram(COUNTER, { cycles: 1e12 })],
  ['replay', () => debugReplay({}, { race: 0, id: 0 })],
  ['replay', () => listLives(null)],
  ['session', () => step(COUNTER)],
  ['session', () => instructionAt(undefined)],
  ['count', () => stepBack(counter, { count: 0.5 })],
  ['by', () => step(counter, { by: 'word' })],
  ['resets', () => resume(counter, { resets: 1 })],
  ['cycle', () => goToCycle(counter, Number.NaN)],
  ['place', () => addBreakpoint(counter, 65536)],
  ['place', () => addressOf(counter, null)],
  ['line', () => addBreakpoint(counter, { line: 0 })],
  ['id', () => removeBreakpoint(counter, 1)],
  ['count', () => readWords(counter, 0, 1e9)],
  ['address', () => nameOf(counter, '1')],
  ['cause', () => describeHarm({ cause: 'age' })],
])('a bad %s is named (%#)', (name, call) => {
  expect(call).toThrow(`${name} must be`);
});

test('the README example prints what the README shows', async () => {
  const logged = await runExample(codeBlocks('packages/debugger/README.md', 'ts')[0]);
  expect(`${logged.join('\n')}\n`).toBe(codeBlocks('packages/debugger/README.md', 'text')[0]);
});

test('a session that went through JSON is refused at once, with what to use', () => {
  const copy = JSON.parse(JSON.stringify(debugProgram(COUNTER)));
  expect(() => step(copy)).toThrow(/^session must be .*encodeObject/);
});
