; Blasts a tunnel, from a safe distance.
        .include "ioram.i"
        .include "std.i"
KIT_TOOL_1 = OBJ_LAUNCH         ; what the robot carries
SAFE    = 30
BEYOND  = 100                   ; X, past the wall

roll:   move    OBJ_LAUNCH, (TOOL)
        move    42, (SPEED)
look:   jge     (X), BEYOND, park
        jz      (DISTANCE), look
        jge     (DISTANCE), SAFE, look

        move    0, (SPEED)
        move    1, (ACTIVE)     ; fire
        nop     350             ; wait for the blast
        jmp     roll

park:   move    0, (SPEED)
        jmp     park
