; Rolls to the right, digs through what is in the way, and drains each enemy computer overhead.

        .include "ioram.i"              ; SPEED, ARM, TOUCH, and the OBJ_ and MAT_ numbers
        .include "std.i"                ; jmp, jeq, jne and other macros

start:  move    42, (SPEED)
        move    OBJ_HAMMER, (TOOL)
        move    1, (ACTIVE)

; Eleven pixels block the next step. The arm meets them from -55 to 55 degrees, 11 apart.
sweep:  move    -55, (ARM)
dig:    jeq     (TOUCH), MAT_METAL, dig ; wait here until this pixel is gone
        add     (ARM), 11, (ARM)
        jne     (ARM), 66, dig

; A robot fits just under a computer, and can feel it there.
        move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, sweep
        jeq     (TOUCH_RACE), (RACE), sweep
        jeq     (TOUCH_RACE), (beaten), sweep

        move    (TOUCH_RACE), (beaten)
        move    0, (SPEED)
        move    OBJ_STUN, (TOOL)
        nop     18000                   ; 420 points of health, at 42 cycles each, and a margin
        jmp     start

beaten: .word   -1                      ; the race of the last computer drained
