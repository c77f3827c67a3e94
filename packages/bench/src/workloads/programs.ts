import { assemble, formatDiagnostics, link } from '@bw/r42-asm';

export function build(source: string): Uint16Array {
  const result = assemble(`.include "ioram.i"\n${source}`);
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return link(result.object, 0);
}

/** For a lone processor with four sticks. None has a `nop`, so each cycle is one instruction. */
export const PROCESSOR_PROGRAMS: Readonly<Record<string, string>> = {
  arithmetic: `
    loop:   add   (a), (b), (a)
            xor   (a), (c), (c)
            and   (c), 0xff, (d)
            or    (d), 1, (b)
            sub   (count), 1, (count)
            jnz   (count), loop
            move  100, (count)
            jnz   1, loop
    a:      .word 1
    b:      .word 2
    c:      .word 3
    d:      .word 4
    count:  .word 100`,
  'self-modifying': `
    loop:   add   (index), table, (fetch + 1)
    fetch:  add   (0), (sum), (sum)
            move  (sum), ((fetch + 1))
            add   (index), 1, (index)
            and   (index), 63, (index)
            jnz   1, loop
    index:  .word 0
    sum:    .word 1
    table:  .space 64`,
  remapping: `
    loop:   config 0x0101
            add   (0x105), 1, (0x105)
            config 0x0102
            add   (0x105), (sum), (0x105)
            config 0x0103
            xor   (0x105), (sum), (sum)
            add   (sum), 7, (sum)
            jnz   1, loop
    sum:    .word 1`,
};

const ARM_ON = `
            move  OBJ_HAMMER, (TOOL)
            move  1, (ACTIVE)`;

/** Sweeps the arm over an arc, and waits on each pixel of metal until it is gone. */
function sweep(from: number, to: number): string {
  return `
            move  ${from}, (ARM)
    feel:   sub   (TOUCH), MAT_METAL, (t)
            jnz   (t), turn
            jnz   1, feel
    turn:   add   (ARM), 5, (ARM)
            sub   (ARM), ${to + 5}, (t)
            jnz   (t), feel
            add   (sweeps), 1, (sweeps)
            jnz   1, loop
    t:      .word 0
    sweeps: .word 0`;
}

/** Rolls right, looks ahead at each step, and digs when it is stopped. It waits with `nop`. */
export const TUNNELLER = `${ARM_ON}
            move  42, (SPEED)
    loop:   move  (X), (was)
            move  (DISTANCE), (ahead)
            nop   8
            sub   (X), (was), (t)
            jnz   (t), loop
            move  -55, (ARM)
    feel:   sub   (TOUCH), MAT_METAL, (t)
            jnz   (t), turn
            nop   7
    turn:   add   (ARM), 11, (ARM)
            sub   (ARM), 66, (t)
            jnz   (t), feel
            jnz   1, loop
    t:      .word 0
    was:    .word 0
    ahead:  .word 0`;

/** The same with no `nop`: it reads a sensor on about every third cycle, without a pause. */
export const POLLING_TUNNELLER = `${ARM_ON}
            move  42, (SPEED)
    loop:   move  (X), (was)
            move  3, (t)
    look:   move  (DISTANCE), (ahead)
            sub   (t), 1, (t)
            jnz   (t), look
            sub   (X), (was), (t)
            jnz   (t), loop
            ${sweep(-70, 70)}
    was:    .word 0
    ahead:  .word 0`;

/** Stands still with no tool, and only looks and sweeps its arm. */
export const FEELER = `
    loop:   move  (DISTANCE), (ahead)
            ${sweep(0, 140)}
    ahead:  .word 0`;

/** Digs straight down. */
export const SINKER = `${ARM_ON}
    loop:   ${sweep(200, 340)}`;

/** Rolls until the `X` sensor reads that much, and stops there. */
export function parker(x: number): string {
  return `
            move  ${Math.sign(x) * 42}, (SPEED)
    roll:   sub   (X), ${x}, (t)
            jnz   (t), roll
            move  0, (SPEED)
    stay:   jnz   1, stay
    t:      .word 0`;
}
