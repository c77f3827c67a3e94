; The champion's sapper hurries to the computer that the lancer has found, and adds its ray.
; The lancer itself is given this program when it gets there.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "dig.i"
        .include "siege.i"
        .include "news.i"

quarry: .word   0                       ; the race to drain; the computer sets it

start:  take_heading
advance:
        move    (forward), (SPEED)
        move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, travel
        jne     (TOUCH_RACE), (quarry), travel
        move    NEWS_COMPUTER, (VPLA)
        call    siege
        move    NEWS_DRAINED, (VPLA)
        move    1, (SOS)

travel: move    OBJ_HAMMER, (TOOL)
        move    1, (ACTIVE)
        call    dig
ahead:  aim     0, ARM
        jne     (TOUCH), MAT_ROBOT, advance
        jne     (TOUCH_RACE), (RACE), ahead ; an enemy: hammer it until it is a wreck
        jne     (TOUCH_VPLA), NEWS_COMPUTER, advance

; The friend in front is under the computer, and there is no room left: aim over its shoulder.
flank:  move    0, (ACTIVE)
        aim     0, ARM
        jne     (TOUCH_VPLA), NEWS_COMPUTER, advance
        move    OBJ_STUN, (TOOL)
        aim     45, ARM
        move    1, (ACTIVE)
        nop     20 * 42 + 1
        jmp     flank
