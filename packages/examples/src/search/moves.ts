import { assemble, formatDiagnostics, link } from '@bw/r42-asm';
import type { ComputerRequest, World } from '@bw/server-core';
import { ask, ROBOT, wait } from './quarry.ts';

const ROUNDS_PER_MOVE = 18;

/** Rolls one way, and sweeps the jackhammer over whatever is ahead. */
function digger(speed: number, ahead: number): Uint16Array {
  const result = assemble(`
        .include "ioram.i"
        .include "std.i"
        move    ${speed}, (SPEED)
        move    OBJ_HAMMER, (TOOL)
        move    1, (ACTIVE)
sweep:  move    ${ahead} - 55, (ARM)
dig:    jeq     (TOUCH), MAT_METAL, dig
        add     (ARM), 11, (ARM)
        jne     (ARM), ${ahead} + 66, dig
        jmp     sweep
`);
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return link(result.object, 0);
}

const PROGRAMS = { left: digger(-42, 180), right: digger(42, 0) };

export type Move = keyof typeof PROGRAMS;
export const MOVES = Object.keys(PROGRAMS) as Move[];

/** The request that gives the robot the program of a move. */
export function orderOf(move: Move): ComputerRequest {
  return { type: 'writeRobotMemory', robot: ROBOT, address: 0, words: PROGRAMS[move], pc: 0 };
}

/** The world after a move. The one given stays as it was, so each call is a fork. */
export function play(world: World, move: Move): World {
  return wait(ask(world, orderOf(move)), ROUNDS_PER_MOVE);
}
