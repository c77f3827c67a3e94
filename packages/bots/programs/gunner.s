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
        .equ    STUN_RANGE, 21
        .equ    OUT_OF_SIGHT, 101
        .equ    NOWHERE, -1000
        .equ    STUBBORN, 3             ; missiles: two kill a robot and one breaks its wreck

; The computer sets these.
post:   .word   30000                   ; how far from home it may go
reach:  .word   100                     ; how far it shoots at things that stand still
reserve: .word  5                       ; with fewer missiles, it goes home
pins:   .word   0                       ; whether it pins robots down rather than kill them
passed: .word   -1                      ; the race of a computer to roll past

; Jumps if b <= a < b + 16.
.macro jnear a, b, target
        sub     a, b, (t)
        and     (t), ~15, (t)
        jz      (t), target
.endm

start:  take_heading
        move    0, (ACTIVE)
        move    NEWS_NONE, (VPLA)
        move    OBJ_LAUNCH, (TOOL)
        aim     0, CAMERA

patrol: jacid   acid
        move    90, (ARM)
        jeq     (TOUCH), MAT_COMPUTER, computer
survey: call    look
        jnz     (nearer), suspect
stride: jless   (MISSILES), (reserve), withdraw
        jnz     (Y), roll               ; off the main floor, what it sees is only a slope
        jless   (reach), (range), roll
        jless   (range), SAFE_RANGE, roll
        jnear   (spot), (ignored), roll
        jless   (range), WALL_RANGE, target
        jless   (post), (along), target
        jnear   (spot), (aimed_at), roll ; the same wall as before, a little deeper
        jmp     target

roll:   jless   (along), (post), onward
        move    0, (SPEED)
        aim     0, ARM
        jne     (TOUCH), MAT_ROBOT, patrol
        jne     (TOUCH_RACE), (RACE), pin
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
        jnear   (along), 0, go_home
        jless   (along), 0, go_home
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

; Something seems to come closer. Slopes do that too, but not once the robot has stopped.
suspect:
        move    0, (SPEED)
        call    look
        nop     2 * STEP_CYCLES
        call    look
        jz      (nearer), stride

; Nothing is faster than a robot, so it outruns a missile. A missile is one pixel: if the camera
; sees the same thing a little higher, that is a robot.
threat: move    (backward), (SPEED)
        move    NOWHERE, (aimed_at)     ; whatever stands behind this is worth a new shot
        aim     3, CAMERA
        sub     (DISTANCE), (range), (higher)
        aim     0, CAMERA
        move    (range), (flight)
        jnear   (higher), -8, robot
        jmp     watch
robot:  aim     0, ARM
        jnz     (pins), pin
        jless   (MISSILES), 2, pin
        jless   2 * SAFE_RANGE + 8, (range), stand
        jless   SAFE_RANGE, (range), volley
        move    OBJ_STUN, (TOOL)        ; too close: pin it down while backing away
        move    1, (ACTIVE)
        nop     16 * STEP_CYCLES
        move    0, (ACTIVE)
        move    OBJ_LAUNCH, (TOOL)
        nop     42
        jmp     volley
stand:  move    0, (SPEED)              ; they will meet it half way, far enough
volley: move    1, (ACTIVE)
        nop     42
        move    1, (ACTIVE)
        nop     4 * STEP_CYCLES
        repeat  volleys_left, watch
        move    NEWS_HARRIED, (VPLA)

; Waits for the missiles to land, on the alert.
watch:  call    look
watch_turn:
        nop     2 * STEP_CYCLES
        call    look
        jnz     (nearer), threat
        move    0, (SPEED)
        sub     (flight), 4, (flight)   ; the pixons that a missile flies in one turn
        jless   0, (flight), watch_turn
        move    0, (ACTIVE)
        jmp     patrol

; A dead enemy is replaced, but a paralysed one plugs the tunnel for good, and costs nothing.
pin:    move    0, (SPEED)
        move    NEWS_PINNING, (VPLA)
        move    OBJ_STUN, (TOOL)
        move    1, (ACTIVE)
hold:   nop     10 * STEP_CYCLES
        call    look
        jnz     (nearer), hold
        jless   (range), STUN_RANGE + 1, hold
        jmp     start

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
aimed_at: .word NOWHERE
ignored: .word  NOWHERE
volleys_left: .word 3
shots_left: .word 0
flight: .word   0
higher: .word   0
moved:  .word   0
