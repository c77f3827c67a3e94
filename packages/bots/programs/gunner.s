; The champion's gunner. As the lancer it opens the way to the enemy, and as the sentry it stops at
; a post near home. No friend is ever ahead of it, so it shoots at what it sees, from afar.

        .include "ioram.i"
        .include "std.i"

        jmp     start

        .include "heading.i"
        .include "home.i"
        .include "blast.i"
        .include "brink.i"
        .include "news.i"

        .equ    SAFE_RANGE, 16          ; any nearer, and its own blast hurts it
        .equ    WALL_RANGE, 32          ; near enough for a missile to land soon
        .equ    OUT_OF_SIGHT, 101
        .equ    STUBBORN, 3             ; missiles: two kill a robot and one breaks its wreck

; The computer sets these.
post:   .word   30000                   ; how far from home it may go
reach:  .word   100                     ; how far it shoots at things that stand still
passed: .word   -1                      ; the race of a computer to roll past

; Jumps if b <= a < b + 16.
.macro jnear a, b, target
        sub     a, b, (t)
        and     (t), ~15, (t)
        jz      (t), target
.endm

start:  take_heading
        move    NEWS_NONE, (VPLA)
        move    OBJ_LAUNCH, (TOOL)
        aim     0, CAMERA

patrol: jacid   acid
        move    90, (ARM)
        jeq     (TOUCH), MAT_COMPUTER, computer
survey: call    look
        jnz     (nearer), suspect
        jless   (MISSILES), 2, go_home
        jnz     (Y), roll               ; off the main floor, what it sees is only a slope
        jless   (reach), (range), roll
        jless   (range), SAFE_RANGE, roll
        jnear   (spot), (ignored), roll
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
        jmp     dodge

; Something seems to come closer. Slopes do that too, but not once the robot has stopped.
suspect:
        move    0, (SPEED)
        call    look
        nop     2 * STEP_CYCLES
        call    look
        jz      (nearer), roll
        aim     0, ARM
        move    (backward), (SPEED)
        move    (range), (flight)
        jless   SAFE_RANGE, (range), volley
        move    OBJ_STUN, (TOOL)        ; too close: pin it down while backing away
        move    1, (ACTIVE)
        nop     16 * STEP_CYCLES
        move    0, (ACTIVE)
        move    OBJ_LAUNCH, (TOOL)
        nop     42
volley: move    1, (ACTIVE)
        nop     42
        move    1, (ACTIVE)
        nop     10 * STEP_CYCLES

; Waits for its missiles to land. Nothing is faster than a robot, so it outruns any answer.
dodge:  call    look
dodge_turn:
        nop     2 * STEP_CYCLES
        call    look
        move    0, (SPEED)
        movenz  (nearer), (backward), (SPEED)
        move    1, (t)
        jnz     (nearer), dodge_count
        move    4, (t)                  ; the pixons that a missile flies in one turn
dodge_count:
        sub     (flight), (t), (flight)
        jless   0, (flight), dodge_turn
        move    0, (ACTIVE)
        jmp     patrol

acid:   move    NEWS_ACID, (VPLA)
        jmp     go_home

computer:
        jeq     (TOUCH_RACE), (RACE), survey
        jeq     (TOUCH_RACE), (passed), survey
        move    0, (SPEED)
        move    NEWS_COMPUTER, (VPLA)
        move    1, (SOS)                ; the computer answers with another program
        jmp     home_wait

; Measures the `range` of what is ahead, and its `spot`, which is its distance from home. Sets
; `nearer` if that spot has come closer since the last look.
look:   .word   0
        move    (spot), (last_spot)
        move    OUT_OF_SIGHT, (range)
        move    (X), (looked_from)
        movenz  (DISTANCE), (DISTANCE), (range)
        xor     (looked_from), (left), (along)
        add     (along), (range), (spot)
        add     (spot), 1, (nearer)     ; one pixon may be the robot's own step
        sub     (nearer), (last_spot), (nearer)
        and     (nearer), 8000h, (nearer)
        jne     (range), OUT_OF_SIGHT, looked
        move    0, (nearer)
looked: ret     look

range:  .word   0
along:  .word   0
spot:   .word   0
last_spot: .word 0
nearer: .word   0
looked_from: .word 0
aimed_at: .word -1000
ignored: .word  -1000
shots_left: .word 0
flight: .word   0
moved:  .word   0
