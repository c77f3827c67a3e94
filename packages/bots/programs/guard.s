; The guard stands beside its computer and watches the floor. Walls never come closer, so whatever
; does is an enemy: it gets a missile, or the stun ray if a blast would hurt the guard too.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "home.i"

        .equ    POST, 28                ; pixels from the zone, just clear of the computer
        .equ    SAFE_RANGE, 15
        .equ    OUT_OF_SIGHT, 101

start:  take_heading
        aim     0, CAMERA
        aim     0, ARM
        move    OBJ_LAUNCH, (TOOL)
        move    (forward), (SPEED)
walk:   xor     (X), (left), (range)    ; the distance from home, on either side
        jless   (range), POST, walk
        move    0, (SPEED)

forget: move    0, (range)
watch:  jz      (MISSILES), go_home
        move    (range), (before)
        nop     3 * STEP_CYCLES
        move    OUT_OF_SIGHT, (range)
        movenz  (DISTANCE), (DISTANCE), (range)
        jless   (range), SAFE_RANGE, hold
        move    0, (ACTIVE)
        move    OBJ_LAUNCH, (TOOL)
        jless   (range), (before), fire
        jmp     watch

fire:   move    1, (ACTIVE)
        nop     10 * STEP_CYCLES
        jmp     forget

hold:   move    OBJ_STUN, (TOOL)
        move    1, (ACTIVE)
        jmp     watch

range:  .word   0
before: .word   0
