; The champion's mason lays a plank of metal across a vat of acid, and goes home.
;
; The builder adds each pixel to something solid, so the plank grows from the far bank. A beam 8
; degrees below level skims the floor from step 33 to step 39, and the mason backs away to keep the
; plank's end in that stretch. It spans 36 pixels, given 42 of level floor to back along.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "home.i"
        .include "brink.i"
        .include "news.i"

        .equ    SKIM, -8
        .equ    PLANK_END, 37           ; the step of the beam where it should be
        .equ    PLANK_LENGTH, 42
        .equ    BUILD_CYCLES, 42

start:  take_heading
        move    NEWS_NONE, (VPLA)
        move    OBJ_BUILD, (TOOL)
        move    (forward), (SPEED)
progress:
        move    (X), (last_x)
        move    HOME_PATIENCE, (patience)
seek:   call    brink
        jne     (X), (last_x), progress
        repeat  patience, seek
        jmp     go_home                 ; something else is in the way

acid:   move    (backward), (SPEED)
        jless   (TOUCH), MAT_METAL, acid ; until there is something solid under its front
        move    0, (SPEED)
        aim     SKIM, ARM
        aim     SKIM, CAMERA
        move    1, (ACTIVE)
lay:    nop     BUILD_CYCLES - 2 * STEP_CYCLES
        jless   PLANK_END, (DISTANCE), laid
        move    (backward), (SPEED)
        nop     STEP_CYCLES - 1
        move    0, (SPEED)
        repeat  pixels_left, laid
        jmp     go_home
laid:   repeat  turns_left, lay
        jmp     go_home                 ; too wide, or no energy

pixels_left: .word PLANK_LENGTH
turns_left: .word 4 * PLANK_LENGTH
