; Tunnels to the right with a jackhammer, and drains the first enemy computer that it rolls under.

        .include "ioram.i"
        .include "std.i"

LOWEST  = -55                           ; from here to 55 degrees, by steps of 11, the arm
STEP    = 11                            ; meets every pixel that is in the robot's way

        move    OBJ_HAMMER, (TOOL)
        move    1, (ACTIVE)
        move    42, (SPEED)

sweep:  move    LOWEST, (ARM)
dig:    jeq     (TOUCH), MAT_METAL, dig ; wait for that pixel to break
        add     (ARM), STEP, (ARM)
        jne     (ARM), STEP - LOWEST, dig

        move    90, (ARM)               ; what is overhead?
        jne     (TOUCH), MAT_COMPUTER, sweep
        jeq     (TOUCH_RACE), (RACE), sweep

        move    0, (SPEED)
        move    OBJ_STUN, (TOOL)
drain:  jmp     drain
