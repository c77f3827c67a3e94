; The blaster rolls until something stops it, backs away and fires. A missile opens 9 pixels of
; tunnel, and the metal pays for it several times over.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "siege.i"
        .include "home.i"
        .include "blast.i"

start:  take_heading
advance:
        move    (forward), (SPEED)
        move    (X), (last_x)
        call    siege
        move    OBJ_LAUNCH, (TOOL)
        nop     STEP_CYCLES
        jne     (X), (last_x), advance
        call    blast
        jmp     advance
