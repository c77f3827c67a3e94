; The blaster rolls until something stops it, backs away and fires. A missile opens 9 pixons of
; tunnel, and the metal pays for it several times over.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "siege.i"
        .include "home.i"

        .equ    RECOIL, 10              ; pixons: a blast reaches 8 from its centre

start:  take_heading
advance:
        move    (forward), (SPEED)
        move    (X), (last_x)
        call    siege
        move    OBJ_LAUNCH, (TOOL)
        nop     STEP_CYCLES
        jne     (X), (last_x), advance

; It has stopped. Feel for the cause, from straight ahead outward: 0, 11, -11, 22, -22...
        move    0, (feel)
        move    0, (tilt)
probe:  aim     (feel), ARM
        jeq     (TOUCH), MAT_METAL, fire
        jne     (TOUCH), MAT_ROBOT, other_side
        jne     (TOUCH_RACE), (RACE), fire
        jmp     advance
other_side:
        sub     0, (feel), (feel)
        sub     0, (tilt), (tilt)
        jless   (feel), 0, probe
        add     (feel), 11, (feel)
        add     (tilt), 4, (tilt)       ; the same pixel, seen from further back
        jne     (feel), 66, probe
        jmp     advance

fire:   jz      (MISSILES), go_home
        move    (backward), (SPEED)
        nop     RECOIL * STEP_CYCLES
        move    0, (SPEED)
        aim     (tilt), ARM
        move    1, (ACTIVE)
        nop     (RECOIL + 1) * STEP_CYCLES ; a missile flies as fast as a robot rolls
        jmp     advance

feel:   .word   0
tilt:   .word   0
