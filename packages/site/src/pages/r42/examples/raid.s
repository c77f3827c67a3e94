; Digs through the walls until it is under a rival computer,
; then drains it. Press Fight to see it on a real map.
        .include "ioram.i"
        .include "std.i"

roll:   move    OBJ_HAMMER, (TOOL)
        move    1, (ACTIVE)
        move    42, (SPEED)     ; roll right, flat out

sweep:  move    -55, (ARM)      ; from the floor...
dig:    jeq     (TOUCH), MAT_METAL, dig
        add     (ARM), 11, (ARM)
        jne     (ARM), 66, dig  ; ...to the ceiling

        move    90, (ARM)       ; what is overhead?
        jne     (TOUCH), MAT_COMPUTER, sweep
        jeq     (TOUCH_RACE), (RACE), sweep

        move    0, (SPEED)
        move    OBJ_STUN, (TOOL) ; only this ray hurts it
drain:  jeq     (TOUCH), MAT_COMPUTER, drain
        jmp     roll
