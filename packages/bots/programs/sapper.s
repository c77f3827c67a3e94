; The champion's sapper hurries to the computer that the lancer has found, and adds its ray. The
; lancer itself is given this program when it gets there.
;
; The first robot stops just short of the zone, and pins down whatever is born there. Those behind
; read its VPLA, and aim over its shoulder.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "dig.i"
        .include "news.i"

        .equ    TURN_CYCLES, 2 * 42     ; turning the arm restarts the count to the next point
        .equ    SIEGE_TURNS, 230        ; enough for one ray to take 420 points

; The computer sets these.
quarry: .word   -1                      ; the race to drain, or -1 for any
beaten: .word   -1                      ; a race to roll past

start:  take_heading
advance:
        move    NEWS_NONE, (VPLA)
        move    (forward), (SPEED)
        move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, travel
        move    (TOUCH_RACE), (overhead)
        jeq     (overhead), -1, travel
        jeq     (overhead), (quarry), approach
        jne     (quarry), -1, travel
        jeq     (overhead), (beaten), travel
        jne     (overhead), (RACE), approach

travel: move    OBJ_HAMMER, (TOOL)
        move    (X), (last_x)
        nop     STEP_CYCLES
        jne     (X), (last_x), advance  ; digging as it rolls would wear the mason's planks away
        call    dig
ahead:  aim     0, ARM
        jne     (TOUCH), MAT_ROBOT, advance
        jne     (TOUCH_RACE), (RACE), ahead ; an enemy: hammer it until it is a wreck
flank:  move    0, (ACTIVE)
        aim     0, ARM
        jne     (TOUCH_VPLA), NEWS_COMPUTER, advance
        move    NEWS_COMPUTER, (VPLA)
        move    OBJ_STUN, (TOOL)
        aim     45, ARM
        move    1, (ACTIVE)
        nop     5 * TURN_CYCLES
        jmp     flank

approach:
        move    NEWS_COMPUTER, (VPLA)
        move    0, (ACTIVE)
        move    OBJ_STUN, (TOOL)
        aim     0, ARM
        move    40, (turns_left)        ; 3 cycles each: the zone is at most 12 pixels on
creep:  jnz     (TOUCH), siege
        repeat  turns_left, creep
siege:  move    0, (SPEED)
        move    SIEGE_TURNS, (turns_left)
turn:   jne     (TOUCH), MAT_ROBOT, drain
        jne     (TOUCH_RACE), (RACE), beam
drain:  move    90, (ARM)
beam:   move    1, (ACTIVE)
        nop     TURN_CYCLES
        aim     0, ARM
        repeat  turns_left, turn

        move    (overhead), (beaten)
        move    -1, (quarry)
        move    1, (SOS)                ; the computer reads `beaten`
        jmp     advance

last_x: .word   0
overhead: .word 0
turns_left: .word 0
