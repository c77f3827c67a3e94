; The miner digs level and uphill by turns, so that those who follow it find metal of their own.
; Each pixel broken gives its computer 1 PE.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "dig.i"

        .equ    LEVEL_STEPS, 100
        .equ    UPHILL_STEPS, 40
        .equ    PATIENCE, 30            ; steps that fail before it turns round

; Digs and rolls `steps` times, with the arm going from `from` up to `to` in strides of `by`.
.macro gallery steps, from, by, to
        move    steps, (steps_left)
        move    from, (lowest)
        move    by, (stride)
        move    to + by, (beyond)
        call    work
.endm

start:  take_heading
        move    OBJ_HAMMER, (TOOL)
shift:  gallery LEVEL_STEPS, -55, 11, 55
        gallery UPHILL_STEPS, -10, 2, 100 ; the metal left underfoot is the next stair
        jmp     shift

work:   .word   0
step:   call    dig
        move    (X), (last_x)
        move    (forward), (SPEED)
        nop     STEP_CYCLES
        move    0, (SPEED)
        jne     (X), (last_x), moved
        repeat  patience, next
        xor     (left), -1, (left)      ; adamantite, or another robot
        take_heading
moved:  move    PATIENCE, (patience)
next:   repeat  steps_left, step
        ret     work

steps_left: .word 0
last_x: .word   0
patience: .word PATIENCE
