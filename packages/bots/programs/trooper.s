; The champion's trooper carries a launcher and a stun ray. Its computer tells it where to go, and
; it does the rest: it dodges, shoots, blasts its way and lays siege. It rolls by strides and looks
; between them, since only a robot that stands still can tell what moves.

        .include "ioram.i"
        .include "std.i"

        move    1, (HOLD)
        move    DONE, (REPORT)
        jmp     main

        .include "heading.i"
        .include "sight.i"
        .include "orders.i"

        .equ    LIMIT, SURVEY + 1       ; it shoots at what stands short of this `spot`
        .equ    RESERVE, SURVEY + 2     ; with fewer missiles it goes no further
        .equ    SPARE, SURVEY + 3       ; not 0 to roll past computers
        .equ    HOLD, SURVEY + 4        ; not 0 while a friend is ahead
        .equ    PATIENCE, SURVEY + 5    ; looks round, before it goes home unbidden

        .equ    SAFE_RANGE, 16          ; any nearer, and its own blast hurts it
        .equ    SIGHT_LINE, 2           ; degrees: above its own missiles
        .equ    FIRING_LINE, -1         ; under a level camera
        .equ    RETREAT, 122            ; from a gunner: its range, a blast and a robot
        .equ    UNBIDDEN, 40            ; the most PATIENCE of a robot out of its computer's reach
        .equ    FAR, 120                ; a goal further than this is round the map
        .equ    KEPT, 5                 ; missiles that are not for distant walls
        .equ    ANYWHERE, 4000h         ; a LIMIT
        .equ    SIEGE_TURNS, 430        ; each takes a point of health

.macro measure
        move    (Y), (looked_y)
        aim     SIGHT_LINE, CAMERA
        call    look
.endm

; An order may have come since it looked, and HOLD is about the way that the order faces.
.macro if_held target
        jnz     (HOLD), target
        jne     (HEADING), (left), target
.endm

main:   move    0, (SPEED)
        move    0, (ACTIVE)
        take_order
        measure
alert:  move    0, (ACTIVE)
        movenz  (MISSILES), OBJ_LAUNCH, (TOOL)
        jnz     (HOLD), obey
        jz      (MISSILES), fend
        move    (looked_y), (from_y)
        call    watch
        measure
        jeq     (range), OUT_OF_SIGHT, obey
        jne     (Y), (from_y), obey     ; all things move for one that falls
        jeq     (spot), (last_spot), still
        move    ANYWHERE, (LIMIT)       ; an enemy: from now on, whatever it sees
        jmp     engage
still:  jless   (LIMIT), (spot), obey
        jless   (range), 2 * SAFE_RANGE, near
        jless   (MISSILES), KEPT, obey
near:   jnear   (spot), (ignored), obey

; Two missiles kill a robot and two more clear its wreck. What outlasts them is no target.
engage: jless   (range), SAFE_RANGE, recoil
        if_held obey
        move    (range), (threat)
        sub     (spot), (aimed_at), (t)
        movenz  (t), 3, (volleys_left)
        move    (spot), (aimed_at)
        sub     (spot), 8, (ignored)
        sub     (volleys_left), 1, (volleys_left)
        jz      (volleys_left), main
        move    NOWHERE, (ignored)
        xor     (LIMIT), ANYWHERE, (t)
        move    FIRING_LINE, (tilt)
        movenz  (t), 0, (tilt)          ; level shots make the best tunnels
        aim     (tilt), ARM
volley: move    1, (ACTIVE)
        nop     42
shot:   move    1, (ACTIVE)
        move    (range), (flight)
landing:
        call    watch
        sub     (flight), 8, (flight)   ; what a missile flies meanwhile
        jless   0, (flight), landing
        jmp     main

; Too near to shoot: it backs away, with its ray on the thing so that it does not follow.
recoil: sub     (spot), 8, (ignored)
        call    back_away
        measure
        jeq     (range), OUT_OF_SIGHT, main
        jless   SAFE_RANGE - 1, (range), engage
        jne     (TOUCH), MAT_ROBOT, main
        jne     (TOUCH_RACE), (RACE), shot ; cornered, it shares the blast
        jmp     main

; With no missile left, its ray keeps an enemy at arm's length.
fend:   move    OBJ_STUN, (TOOL)
        aim     0, ARM
        move    1, (ACTIVE)
pin:    nop     6 * STEP_CYCLES
        deny_kill
        jnz     (MISSILES), main
        jless   UNBIDDEN, (PATIENCE), fended ; its computer will see to it
        jne     (LIMIT), ANYWHERE, fended
        measure
        jless   (range), 2 * SAFE_RANGE, pin ; it would follow the robot home
fended: move    0, (ACTIVE)

obey:   jnz     (REPORT), idle
        jne     (HEADING), (left), main
        jnz     1, ((TASK))

; With no answer to its report, the computer must be out of reach: it goes home, or makes way.
idle:   deny_kill
        jless   (MISSILES), (RESERVE), unheard
        jeq     (REPORT), DONE, alert
unheard:
        repeat  PATIENCE, alert
        move    (GOAL), (ALIVE)
        move    UNBIDDEN, (PATIENCE)
        move    0, (GOAL)
        move    0, (RESERVE)
        move    NOWHERE, (LIMIT)
        move    roll, (TASK)
        move    -35, (PACE)
        and     (X), 8000h, (t)
        movenz  (t), 35, (PACE)
        move    BUSY, (REPORT)
        jmp     main

; A volley at the angle in GOAL, or one missile.
fire_two:
        move    volley, (cursor)
        jmp     fire
fire_one:
        move    shot, (cursor)
fire:   move    done, (TASK)
        move    (GOAL), (ARM)
        move    (GOAL), (CAMERA)
        move    OUT_OF_SIGHT, (range)
        movenz  (DISTANCE), (DISTANCE), (range)
        jless   (range), SAFE_RANGE, done
        jnz     1, ((cursor))

; A fight may have driven it back past its goal.
roll:   sub     (GOAL), (X), (count)
        jless   (count), -FAR, overhead
        jless   FAR, (count), overhead
        xor     (count), (PACE), (count)
        jless   (count), 0, done
overhead:
        move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, onward
        jnz     (SPARE), onward
        jeq     (TOUCH_RACE), (beaten), onward
        jne     (TOUCH_RACE), (RACE), assault
onward: move    OUT_OF_SIGHT, (threat)
        jless   (MISSILES), (RESERVE), unarmed
        move    STRIDE_TURNS, (count)
        jeq     (LIMIT), ANYWHERE, stride_on
        jne     (range), OUT_OF_SIGHT, stride_on
        move    2 * STRIDE_TURNS, (count) ; all is quiet
stride_on:
        call    stride
        jmp     main
unarmed:
        finish  UNARMED

; Feels for the cause. Metal or an enemy gets a missile, along a line that the camera has checked.
blocked:
        move    0, (SPEED)
        xor     (PACE), (forward), (t)
        jless   (t), 0, stopped         ; it was backing
        move    -66, (tilt)
feel:   add     (tilt), 11, (tilt)
        jeq     (tilt), 66, stopped
        aim     (tilt), ARM
        jeq     (TOUCH), MAT_METAL, clear
        jne     (TOUCH), MAT_ROBOT, feel
        jne     (TOUCH_RACE), (RACE), clear
        jeq     (TOUCH_VPLA), BESIEGING, siege
stopped:
        finish  BLOCKED
clear:  jz      (MISSILES), unarmed
        sub     (X), 8, (cornered)
        call    back_away
        aim     (tilt), ARM
        move    0, (range)
        jnear   (X), (cornered), shot   ; it shares the blast, but the way is cleared
        and     (tilt), 8000h, (t)
        move    1, (count)
        movenz  (t), -1, (count)        ; it searches from level toward what it felt
        move    0, (tilt)
        move    45, (laps)
search: aim     (tilt), CAMERA
        sub     (DISTANCE), SAFE_RANGE - 3, (range)
        and     (range), ~15, (t)
        jz      (t), found
        add     (tilt), (count), (tilt)
        repeat  laps, search
        jmp     stopped
found:  move    (CAMERA), (ARM)
        move    (DISTANCE), (range)
        jmp     shot

back_away:
        .word   0
        aim     0, ARM
        move    OBJ_STUN, (TOOL)
        move    1, (ACTIVE)
        move    (backward), (SPEED)
        nop     14 * STEP_CYCLES
        move    0, (ACTIVE)
        move    OBJ_LAUNCH, (TOOL)
        nop     42
        move    0, (SPEED)
        deny_kill
        ret     back_away

; A missile is one pixel, and one ray misses it. So a fan of rays sweeps the next 64 pixons, and
; what is there is measured again a step later.
watch:  .word   0
        aim     0, CAMERA
        sub     (CAMERA), 5, (ray)
        move    9, (count)
watch_ray:
        deny_kill
        add     (ray), 1, (ray)
        move    (ray), (CAMERA)
        sub     (DISTANCE), 1, (closer)
        and     (closer), ~63, (t)
        jnz     (t), watched
        sub     (flight), 1, (flight)
        nop     STEP_CYCLES - 4
        jeq     (closer), (DISTANCE), coming
watched:
        repeat  count, watch_ray
        ret     watch

; Something comes nearer. If it is as tall as a robot, it can be shot.
coming: jne     (Y), (looked_y), watched
        move    ANYWHERE, (LIMIT)
        move    NOWHERE, (ignored)
        aim     3, CAMERA
        move    (DISTANCE), (body)
        aim     -3, CAMERA
        jz      (DISTANCE), dodge
        jz      (body), dodge
        sub     (body), 4, (near_body)
        jless   (closer), (near_body), answer
        jless   (body), SAFE_RANGE + 6, recoil
        ret     watch

; Nothing is faster than a robot, so it runs until it is out of the gunner's range.
answer: move    (body), (threat)
        aim     FIRING_LINE, ARM
        if_held dodge
        move    1, (ACTIVE)
dodge:  move    (backward), (SPEED)
        sub     RETREAT, (threat), (laps)
        move    OUT_OF_SIGHT, (threat)
run:    deny_kill
        nop     STEP_CYCLES - 3
        repeat  laps, run
        jmp     main

; The zone hides what is behind it, so that gets a volley. Then the robot stops at the zone's edge,
; and holds whatever is born there in its ray: no other can be born.
assault:
        move    (TOUCH_RACE), (victim)
        aim     0, ARM
        aim     0, CAMERA
        jless   (DISTANCE), SAFE_RANGE - 2, close_in
        jnz     (HOLD), close_in
        move    1, (ACTIVE)
        nop     42
        move    1, (ACTIVE)
        nop     SAFE_RANGE * STEP_CYCLES
close_in:
        move    0, (ACTIVE)
        move    OBJ_STUN, (TOOL)
        move    (forward), (SPEED)
        move    50, (count)
creep:  jnz     (TOUCH), crept
        repeat  count, creep
        jmp     siege
crept:  jeq     (TOUCH), MAT_METAL, blocked

; Those that come up behind aim over its shoulder.
siege:  move    0, (SPEED)
        move    BESIEGING, (VPLA)
        move    BESIEGING, (REPORT)
        move    OBJ_STUN, (TOOL)
        move    SIEGE_TURNS, (laps)
siege_turn:
        deny_kill
        jz      (REPORT), lift
        aim     0, ARM
        jne     (TOUCH), MAT_ROBOT, drain
        move    1, (ACTIVE)
        jne     (TOUCH_RACE), (RACE), siege_turn
drain:  move    90, (ARM)
        jeq     (TOUCH), MAT_COMPUTER, beam
        aim     45, ARM
beam:   move    1, (ACTIVE)
        nop     42
        repeat  laps, siege_turn
        move    (victim), (beaten)
        move    VICTORIOUS, (REPORT)
lift:   move    0, (VPLA)
        jmp     main

ignored: .word  NOWHERE                 ; just short of a spot that missiles do not clear
aimed_at: .word NOWHERE
volleys_left: .word 0
tilt:   .word   0
cornered: .word 0
closer: .word   0
ray:    .word   0
looked_y: .word 0                       ; its Y at the last measure
body:   .word   0
near_body: .word 0
flight: .word   0
threat: .word   OUT_OF_SIGHT            ; the range of whatever may have fired
laps:   .word   0
victim: .word   -1
beaten: .word   -1
