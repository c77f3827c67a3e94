; Fans the builder's beam over the wall, to thicken it.
        .include "ioram.i"
        .include "std.i"
KIT_TOOL_1 = OBJ_BUILD          ; what the robot carries

        move    OBJ_BUILD, (TOOL)
        move    42, (SPEED)
roll:   jlt     (X), 30, roll
        move    0, (SPEED)
        move    1, (ACTIVE)

course: move    -10, (ARM)
lay:    nop     40              ; a pixel takes 42 cycles
        add     (ARM), 2, (ARM)
        jne     (ARM), 44, lay
        sub     (left), 1, (left)
        jnz     (left), course

        move    0, (ACTIVE)
halt:   jmp     halt

left:   .word   12
