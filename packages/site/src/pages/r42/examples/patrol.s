; Rolls until the arm bumps into a wall, then turns round.
        .include "ioram.i"
        .include "std.i"

        move    42, (SPEED)
feel:   jeq     (TOUCH), MAT_METAL, turn
        jne     (TOUCH), MAT_ADAMANTITE, feel

turn:   sub     0, (SPEED), (SPEED)
        xor     (ARM), 180, (ARM)       ; 0 is right, 180 left
        move    (ARM), (CAMERA)
        add     (laps), 1, (laps)
        jmp     feel

laps:   .word   0
