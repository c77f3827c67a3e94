// A sparring bot that attacks as early as it can, with a file of cheap gunners.
import { type Role, runCrew } from '@bw/bots';
import { type Bot, Item } from '@bw/server-core';
import { build } from './programs.ts';

// It fits two sticks. Only the robot in front fires, and it never dodges.
const GUNNER = build(`
        jmp     start
        .include "heading.i"
leads:  .word   0                       ; not 0 for the robot in front
volley_from: .word 0                    ; from this far out, it fires at whatever is ahead
last_x: .word   0
count:  .word   0
volleys: .word  2

start:  take_heading
        aim     0, CAMERA
roll:   move    0, (ACTIVE)
        move    OBJ_LAUNCH, (TOOL)
        move    (forward), (SPEED)
        move    (X), (last_x)
        move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, ahead
        jne     (TOUCH_RACE), (RACE), arrived
ahead:  aim     0, ARM
        nop     STEP_CYCLES
        jz      (leads), roll
        jnz     (Y), roll
        xor     (X), (left), (count)
        jless   (count), (volley_from), wall
        jless   (DISTANCE), 24, wall
        jz      (volleys), wall
        sub     (volleys), 1, (volleys)
        move    1, (ACTIVE)
        nop     43
        move    1, (ACTIVE)
        nop     200
        jmp     roll
wall:   jz      (DISTANCE), stuck
        jless   (DISTANCE), 17, fire
stuck:  nop     STEP_CYCLES
        jne     (X), (last_x), roll
        move    (backward), (SPEED)
        aim     11, ARM
        nop     100
fire:   move    0, (SPEED)
        move    (MISSILES), (ALIVE)
        move    1, (ACTIVE)
        nop     130
        jmp     roll

; The first to arrive fires through the zone and paralyses each newborn. The others drain.
arrived:
        aim     0, ARM
        jz      (leads), stun
        move    1, (ACTIVE)
        nop     43
        move    1, (ACTIVE)
        nop     2
stun:   move    0, (ACTIVE)
        and     (TOOLS), 1 << OBJ_STUN, (ALIVE)
        move    OBJ_STUN, (TOOL)
        nop     80
        move    0, (SPEED)
        move    1, (ACTIVE)
hold:   aim     0, ARM
        jz      (leads), drain
        jless   (DISTANCE), 1, drain
        jless   (DISTANCE), 22, hold
drain:  aim     60, ARM
        nop     42
        jmp     hold`);

export interface MissileRushOptions {
  /** -1 attacks leftward, and 0 rightward. */
  readonly left?: number;
  /** The cycles that it waits before its first order. */
  readonly delay?: number;
  /** The missiles of each robot after the first two, which have 16. */
  readonly missiles?: number;
  /** How far from the enemy's zone it starts to fire volleys. */
  readonly volleyRange?: number;
}

/** Blasts a tunnel one way with a file of gunners, and paralyses whatever is born in the zone. */
export function missileRush(options: MissileRushOptions = {}): Bot {
  const { left = -1, delay = 0, missiles = 9, volleyRange = 95 } = options;
  return async (computer) => {
    let info = await computer.readGameInfo();
    while (info.ok && info.date < delay) info = await computer.readGameInfo();
    if (!info.ok) return;
    const settings = { left, volley_from: Math.floor(info.width / info.players) - volleyRange };
    const digger: Role = { program: GUNNER, tools: [Item.Launch], missiles: 16, settings };
    const follower: Role = { ...digger, tools: [Item.Launch, Item.Stun], missiles };
    const roles = [digger, digger, follower, follower];
    // One robot is checked on each turn, so these ids include all that are alive.
    let checked: number[] = [];
    await runCrew(computer, {
      roles,
      spares: [Item.Launch],
      onCheck: ({ id, role }) => {
        checked = [id, ...checked].slice(0, 2 * roles.length);
        if (role.settings?.leads || id !== Math.min(...checked)) return;
        return { ...role, settings: { ...settings, leads: 1 } };
      },
    });
  };
}
