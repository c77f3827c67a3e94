; A gunner for your own bots. It opens the way to the enemy, or stops at a `post` near home.
; No friend is ever ahead of it, so it shoots at what it sees, from afar.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "home.i"
        .include "blast.i"
        .include "brink.i"
        .include "news.i"
        .include "sight.i"
        .include "duel.i"

        .equ    WALL_RANGE, 32          ; near enough for a missile to land soon
        .equ    STUBBORN, 3             ; missiles: two kill a robot and one breaks its wreck

; The computer sets these.
post:   .word   30000                   ; how far from home it may go
reach:  .word   100                     ; how far it shoots at things that stand still
reserve: .word  5                       ; with fewer missiles, it goes home
passed: .word   -1                      ; the race of a computer to roll past

start:  take_heading
        move    0, (ACTIVE)
        move    NEWS_NONE, (VPLA)
        move    OBJ_LAUNCH, (TOOL)
        aim     0, CAMERA

patrol: call    brink
        move    90, (ARM)
        jeq     (TOUCH), MAT_COMPUTER, computer
survey: call    look
        jnz     (nearer), suspect
stride: jless   (MISSILES), (reserve), withdraw
        jnz     (Y), roll               ; off the main floor, what it sees is only a slope
        jless   (reach), (range), roll
        jnear   (spot), (ignored), roll
        jless   (along), (post), underway
        jless   SAFE_RANGE - 1, (range), target
        aim     0, ARM                  ; at its post, with something too near to shoot
        jeq     (TOUCH), MAT_ROBOT, pin
        move    (backward), (SPEED)
        nop     SAFE_RANGE * STEP_CYCLES
        jless   (DISTANCE), SAFE_RANGE, pin
        jmp     target

underway:
        call    brink
        jless   (range), SAFE_RANGE, roll
        jless   (range), WALL_RANGE, target
        jnear   (spot), (aimed_at), roll ; the same wall as before, a little deeper
        jmp     target

roll:   jless   (along), (post), onward
        move    0, (SPEED)
        jmp     patrol
onward: xor     (SPEED), (forward), (moved) ; a robot that is only starting is not stuck
        move    (forward), (SPEED)
        jnz     (moved), patrol
        jne     (X), (looked_from), patrol
        nop     STEP_CYCLES
        jne     (X), (looked_from), patrol
        call    blast
        jmp     patrol

; It backs home facing the enemy, and deals with any pursuer on the way.
withdraw:
        jless   (MISSILES), 2, go_home
        jless   (along), SAFE_RANGE, go_home
        move    (backward), (SPEED)
        nop     STEP_CYCLES
        jne     (X), (looked_from), survey
        jmp     go_home

; Something that stands still: a wall, a wreck, a guard, or a zone, which missiles go through.
target: move    0, (SPEED)
        call    look
        sub     (spot), (aimed_at), (t)
        movenz  (t), STUBBORN + 1, (shots_left)
        move    (spot), (aimed_at)
        repeat  shots_left, shoot
        sub     (spot), 2, (ignored)
        move    1, (shots_left)
        jmp     patrol
shoot:  aim     0, ARM
        move    1, (ACTIVE)
        move    (range), (flight)
        jmp     watch

acid:   move    (backward), (SPEED)
        move    NEWS_ACID, (VPLA)
        jmp     go_home

computer:
        jeq     (TOUCH_RACE), (RACE), survey
        jeq     (TOUCH_RACE), (passed), survey
        move    0, (SPEED)
        move    NEWS_COMPUTER, (VPLA)
        move    1, (SOS)                ; the computer answers with another program
        jmp     home_wait

ignored: .word  NOWHERE                 ; a spot that missiles do not clear
shots_left: .word 0
moved:  .word   0
