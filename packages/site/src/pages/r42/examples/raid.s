; Digs through the wall, then attacks the rival computer.
        .include "ioram.i"
        .include "std.i"
RIVAL   = 132                   ; X, under the other computer

        move    OBJ_HAMMER, (TOOL)
        move    1, (ACTIVE)
        move    42, (SPEED)     ; roll right, flat out

sweep:  move    -90, (ARM)      ; from the floor...
dig:    jeq     (TOUCH), MAT_METAL, dig
        add     (ARM), 5, (ARM)
        jne     (ARM), 95, dig  ; ...to the ceiling
        jlt     (X), RIVAL, sweep

        move    0, (SPEED)
        move    OBJ_STUN, (TOOL)
        move    60, (ARM)       ; only this ray hurts it
halt:   jmp     halt
