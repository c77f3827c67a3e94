// Sparring partners whose robots need no help from their computer.
import { BOT_PROGRAMS, programBot, type Role, runCrew } from '@bw/bots';
import { assemble, formatDiagnostics, type R42Object } from '@bw/r42-asm';
import { type Bot, Item } from '@bw/server-core';

export function build(source: string): R42Object {
  const { sources } = BOT_PROGRAMS['blaster.s'];
  const includes = Object.fromEntries(sources.map(({ file, text }) => [file, text]));
  const result = assemble(`.include "ioram.i"\n.include "std.i"\n${source}`, { includes });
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

const BOMBARDIER: Role = {
  tools: [Item.Launch, Item.Stun],
  missiles: 16,
  program: build(`
        jmp     start
        .include "heading.i"
        .include "siege.i"
        .include "home.i"
        .include "blast.i"
start:  take_heading
charge: move    (forward), (SPEED)
        move    (X), (last_x)
        call    siege
        move    OBJ_LAUNCH, (TOOL)
        aim     0, CAMERA
        jless   (DISTANCE), 40, roll
        jless   (MISSILES), 5, roll
        aim     -1, ARM
        move    1, (ACTIVE)
        nop     42
        move    1, (ACTIVE)
        nop     250
        move    0, (SPEED)
        nop     200
        jmp     charge
roll:   nop     STEP_CYCLES
        jne     (X), (last_x), charge
        call    blast
        jmp     charge`),
};

const MISSILES = new Array<Item>(16).fill(Item.Missile);

function bothWays(role: Role, count: number): Role[] {
  return Array.from({ length: count }, (_, i) => ({ ...role, settings: { left: -(i % 2) } }));
}

/** Sends two robots each way, which charge behind their own missiles and never dodge. */
export const bombard: Bot = (computer) =>
  runCrew(computer, { roles: bothWays(BOMBARDIER, 4), spares: MISSILES });

const RAIDER: Role = { program: BOT_PROGRAMS['raider.s'], tools: [Item.Hammer, Item.Stun] };

/** Sends more raiders each way than a guard has missiles for. */
export const rush: Bot = (computer) => runCrew(computer, { roles: bothWays(RAIDER, 16) });

const MINER: Role = { program: BOT_PROGRAMS['miner.s'], tools: [Item.Hammer] };
const GUARD: Role = { ...BOMBARDIER, program: BOT_PROGRAMS['guard.s'] };

/** Never attacks. It mines, guards its hall, and hopes to end with more robots. */
export const hoarder: Bot = (computer) =>
  runCrew(computer, { roles: [...bothWays(MINER, 12), ...bothWays(GUARD, 2)], spares: MISSILES });

const LANCER: Role = { ...BOMBARDIER, program: BOT_PROGRAMS['gunner.s'] };

/** Sends a gunner each way, which outruns missiles, comes home to rearm, and pins the zone. */
export const lancers: Bot = (computer) =>
  runCrew(computer, {
    roles: bothWays(LANCER, 2),
    spares: MISSILES,
    onSos: ({ role, inZone }) =>
      inZone ? undefined : { ...role, program: BOT_PROGRAMS['sapper.s'] },
  });
