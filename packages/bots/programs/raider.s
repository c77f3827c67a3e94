; The raider tunnels along the floor with a jackhammer, and drains each enemy computer that it
; passes under.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "dig.i"
        .include "siege.i"

start:  take_heading
advance:
        move    OBJ_HAMMER, (TOOL)
        move    (forward), (SPEED)
        call    dig
        call    siege

        aim     0, ARM                  ; tunnels are single file: who is in front?
fight:  jne     (TOUCH), MAT_ROBOT, advance
        jeq     (TOUCH_RACE), (RACE), advance
        move    OBJ_HAMMER, (TOOL)      ; an enemy: hammer it until it is a wreck
        move    1, (ACTIVE)
        jmp     fight
