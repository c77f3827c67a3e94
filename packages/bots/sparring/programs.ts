// Sparring partners whose robots need no help from their computer.
import { BOT_PROGRAMS, programBot, type Role, runCrew } from '@bw/bots';
import { assemble, formatDiagnostics, type R42Object } from '@bw/r42-asm';
import { type Bot, Item } from '@bw/server-core';

function build(source: string): R42Object {
  const result = assemble(`.include "ioram.i"\n.include "std.i"\n${source}`);
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result.object;
}

/** Sits in its zone and looks both ways. It fires two degrees high, and ducks out of range. */
export const turret: Bot = programBot(
  build(`
KIT_TOOL_1 = OBJ_LAUNCH
KIT_ROBOTS = 1
.macro cover sight, aim, away
        move    sight, (CAMERA)
        jz      (DISTANCE), clear
        move    aim, (ARM)
        move    1, (ACTIVE)
        nop     44
        move    1, (ACTIVE)
        move    away, (SPEED)
        nop     450
        move    0, (SPEED)
        nop     300
        move    -(away), (SPEED)
return: jnz     (X), return
        move    0, (SPEED)
clear:
.endm
        move    OBJ_LAUNCH, (TOOL)
watch:  cover   180, 178, 42
        cover   0, 2, -42
        jge     (MISSILES), 4, watch
        move    1, (SOS)
halt:   jmp     halt`),
);

const BOMBARD = build(`
        move    OBJ_LAUNCH, (TOOL)
walk:   move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, fire
        jeq     (TOUCH_RACE), (RACE), roll
        move    0, (SPEED)
        move    OBJ_STUN, (TOOL)
        move    1, (ACTIVE)
halt:   jmp     halt
fire:   move    (angle), (ARM)
        move    (angle), (CAMERA)
        move    (DISTANCE), (ACTIVE)
        jnz     (MISSILES), wait
        jne     (DISTANCE), 6, roll
        move    0, (ALIVE)
wait:   nop     250
roll:   move    (way), (SPEED)
        nop     90
        move    0, (SPEED)
        jmp     walk
way:    .word   42
angle:  .word   -1`);

const BOMBARDIER: Role = { program: BOMBARD, tools: [Item.Launch, Item.Stun], missiles: 16 };

/** Sends a robot each way, which walks behind its own missiles and never comes back. */
export const bombard: Bot = (computer) =>
  runCrew(computer, {
    roles: [BOMBARDIER, { ...BOMBARDIER, settings: { way: -42, angle: 181 } }],
  });

const LANCER: Role = { ...BOMBARDIER, program: BOT_PROGRAMS['gunner.s'] };

/** Sends a gunner each way, which outruns missiles, comes home to rearm, and pins the zone. */
export const lancers: Bot = (computer) =>
  runCrew(computer, {
    roles: [LANCER, { ...LANCER, settings: { left: -1 } }],
    spares: new Array<Item>(16).fill(Item.Missile),
    onSos: ({ role, inZone }) =>
      inZone ? undefined : { ...role, program: BOT_PROGRAMS['sapper.s'] },
  });
