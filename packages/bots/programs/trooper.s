; The champion's trooper carries a launcher and a stun ray. Its computer tells it where to go, and
; it does the rest: it dodges, shoots, blasts its way and lays siege. It rolls by strides and looks
; between them, since only a robot that stands still can tell what moves.
;
; It just fits seven sticks. An eighth would make the second guard too late for the quickest raids.

        .include "ioram.i"
        .include "std.i"

        move    1, (HOLD)
        move    DONE, (REPORT)
        jmp     main

        .equ    DODGES, 1

        .include "heading.i"
        .include "sight.i"
        .include "orders.i"

        .equ    LIMIT, SURVEY + 1       ; it shoots at what stands short of this `spot`
        .equ    RESERVE, SURVEY + 2     ; with fewer missiles it goes no further
        .equ    SPARE, SURVEY + 3       ; not 0 to roll past computers
        .equ    HOLD, SURVEY + 4        ; not 0 while a friend is ahead
        .equ    PATIENCE, SURVEY + 5    ; how many looks it waits for an order, before it goes home
        .equ    REFILL, SURVEY + 6      ; with fewer missiles it falls back on the zone
        .equ    PINS, SURVEY + 7        ; set while it holds an enemy; cleared, it lets go and fires

        .equ    TOUCHING, 6             ; the range of what is in contact
        .equ    SAFE_RANGE, 16          ; any nearer, and its own blast hurts it
        .equ    CLOSE_RANGE, 28         ; the same, for a target that comes to meet the missile
        .equ    NEAR_HOME, 40           ; this near its zone, it backs away no further
        .equ    TOUCH_TURNS, 55         ; about 22 pixels
        .equ    FAN, 6                  ; degrees either side of level
        .equ    SIGHT_LINE, 2           ; degrees: above its own missiles
        .equ    FIRING_LINE, -2         ; so that its own missiles do not hide the enemy's
        .equ    RETREAT, 132            ; from a gunner: its range, a blast, a robot and a margin
        .equ    AMBUSH, 86              ; how near an unseen gunner may be to one that advances
        .equ    GO_HOME, 17             ; a REFILL above the most missiles, which sends it home
        .equ    HOME_LOOKS, 40          ; its PATIENCE once it has turned for home
        .equ    FAR, 128                ; a goal further than this is round the map
        .equ    KEPT, 5                 ; missiles that are not for distant walls
        .equ    ZONE_REACH, 5
        .equ    ANYWHERE, 4000h         ; the LIMIT at which it shoots at all that it sees
        .equ    SIEGE_TURNS, 430        ; each takes a point of health

; These variables are kept outside the sticks, to save room.
        .equ    volleys_left, SCRATCH + 6
        .equ    tilt, SCRATCH + 7
        .equ    least, SCRATCH + 8
        .equ    closer, SCRATCH + 9
        .equ    looked_y, SCRATCH + 10  ; its Y at the last measure
        .equ    body, SCRATCH + 11
        .equ    near_body, SCRATCH + 12
        .equ    flight, SCRATCH + 13
        .equ    laps, SCRATCH + 14
        .equ    flanks, SCRATCH + 15

; `aim 0`, in half the words.
.macro level device
        add     (left), (mirror), (device)
.endm

; An order may have come since it looked, and HOLD is about the way that the order faces.
.macro if_held target
        jnz     (HOLD), target
        jne     (HEADING), (left), target
.endm

; Sets `t` to 0 if the robot is behind its own zone, which then blocks its camera.
.macro test_view
        add     (along), 128 + 10, (t)
        and     (t), ~127, (t)
.endm

main:   move    0, (SPEED)
        move    0, (ACTIVE)
        move    0, (PINS)
        take_order
        call    measure
alert:  jnz     (HOLD), obey
        move    OBJ_LAUNCH, (TOOL)
        jnz     (MISSILES), armed
        call    draw_ray
armed:  move    (looked_y), (from_y)
        call    watch
        call    measure
        jeq     (range), OUT_OF_SIGHT, obey
        jne     (Y), (from_y), obey     ; while it falls, everything seems to move
        jeq     (spot), (last_spot), still
        move    ANYWHERE, (LIMIT)       ; an enemy: from now on, whatever it sees
        jless   (range), CLOSE_RANGE, close
        jnz     (MISSILES), engage
        jless   (range), 2 * CLOSE_RANGE, alert ; it would follow the robot home
still:  level   ARM
        jne     (TOUCH), MAT_ROBOT, apart
        move    TOUCHING, (range)
        jne     (TOUCH_RACE), (RACE), close
apart:  test_view
        jz      (t), obey
        jless   (LIMIT), (spot), obey
        add     (Y), 4, (t)
        and     (t), ~7, (t)
        jnz     (t), obey               ; off the sites' floor, that is a slope or a stair
        jless   (MISSILES), (REFILL), obey
        jless   (range), 2 * SAFE_RANGE, near
        jless   (MISSILES), KEPT, obey
near:   jnear   (spot), (ignored), obey
        jless   (range), SAFE_RANGE, close
        jz      (MISSILES), obey

; Two missiles kill a robot and two more clear its wreck. What is still there after that is ignored.
engage: if_held obey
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
        nop     2 * STEP_CYCLES
        move    0, (SPEED)
        move    (range), (flight)
landing:
        call    watch
        sub     (flight), 8, (flight)   ; what a missile flies meanwhile
        jless   0, (flight), landing
        jmp     main

; Too near to shoot. If there is room, it backs away and fires as it goes.
close:  sub     (spot), 8, (ignored)
        if_held obey
        jless   (MISSILES), 2, pin
        jless   (along), -NEAR_HOME, recoil
        jless   (along), NEAR_HOME, pin
recoil: sub     CLOSE_RANGE, (range), (laps)
        call    back_away
        call    measure
        jeq     (range), OUT_OF_SIGHT, main
        jless   SAFE_RANGE - 1, (range), engage

; A dead enemy is replaced, but a paralysed one blocks the tunnel for all those behind it.
pin:    call    draw_ray
        move    (forward), (SPEED)
        move    TOUCH_TURNS, (count)
reach:  jeq     (TOUCH), MAT_ROBOT, hold
        repeat  count, reach
        jmp     main
hold:   move    0, (SPEED)
        jeq     (TOUCH_RACE), (RACE), main
        move    1, (PINS)
        move    TOUCHING, (range)
held:   nop     420
        deny_kill
        jz      (PINS), recoil
        jne     (TOUCH), MAT_ROBOT, main
        jmp     held

; Short of missiles, it first falls back on the zone, as fast as anything can follow.
obey:   move    (X), (from_y)
        jless   (MISSILES), (REFILL), short
        jmp     carry_on
short:  move    (X), (from_x)
        xor     (X), (left), (count)
        jless   (count), ZONE_REACH, fell_back
        move    (backward), (SPEED)
        nop     2 * STEP_CYCLES
        jne     (X), (from_x), short
fell_back:
        move    0, (SPEED)
        jne     (X), (from_y), main
carry_on:
        move    0, (ACTIVE)
        jnz     (REPORT), idle
        jne     (HEADING), (left), main
        jnz     1, ((TASK))

; With no answer to its report, the computer must be out of reach: it goes home. If it
; cannot, it destroys itself.
idle:   deny_kill
        jeq     (REPORT), DONE, alert
        repeat  PATIENCE, alert
        xor     (REFILL), GO_HOME, (ALIVE)
        move    GO_HOME, (REFILL)
        move    HOME_LOOKS, (PATIENCE)
        jmp     alert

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
        add     (count), FAR, (t)
        and     (t), -2 * FAR, (t)
        jnz     (t), overhead
        xor     (count), (PACE), (count)
        jless   (count), 0, done
overhead:
        move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, onward
        jnz     (SPARE), onward
        jeq     (TOUCH_RACE), (beaten), onward
        jne     (TOUCH_RACE), (RACE), assault
onward: move    AMBUSH, (threat)
        jless   (MISSILES), (RESERVE), unarmed
        sub     0, (along), (count)     ; with no view, it does not stop to look
        test_view
        movenz  (t), STRIDE_TURNS, (count)
        jeq     (LIMIT), ANYWHERE, stride_on
        xor     (PACE), (forward), (t)
        and     (t), 8000h, (t)
        movenz  (t), 8 * STRIDE_TURNS, (count) ; no missile catches one that backs away
        jless   (range), 64, stride_on
        add     (count), STRIDE_TURNS, (count) ; nothing is near
stride_on:
        call    stride
        jmp     main
unarmed:
        move    UNARMED, (REPORT)
        jmp     main

; Feels for the cause. Metal or an enemy gets a missile, along a line that the camera has checked.
blocked:
        move    (MISSILES), (count)
        nop     42
        jne     (MISSILES), (count), main ; it was only being rearmed
        xor     (PACE), (forward), (t)
        and     (t), 8000h, (t)
        jnz     (t), stopped            ; it was backing
        move    66, (tilt)              ; from the top, since a stair's floor is metal too
feel:   sub     (tilt), 11, (tilt)
        jeq     (tilt), -66, stopped
        aim     (tilt), ARM
        jeq     (TOUCH), MAT_METAL, clear
        jne     (TOUCH), MAT_ROBOT, feel
        jne     (TOUCH_RACE), (RACE), clear
        jeq     (TOUCH_VPLA), BESIEGING, siege
stopped:
        finish  BLOCKED
clear:  jz      (MISSILES), unarmed
        move    9, (laps)
        call    back_away
        move    0, (SPEED)
        and     (tilt), 8000h, (t)
        move    1, (count)
        movenz  (t), -1, (count)        ; it searches from level toward what it felt
        move    SAFE_RANGE - 3, (least)
sweep:  move    0, (tilt)
        move    56, (laps)
search: aim     (tilt), CAMERA
        sub     (DISTANCE), (least), (range)
        and     (range), ~15, (t)
        jz      (t), found
        add     (tilt), (count), (tilt)
        repeat  laps, search
        sub     (least), 8, (least)
        jless   (least), 0, stopped
        jnear   (along), -12, sweep     ; with no room at home, it accepts harm from the blast
        jmp     stopped
found:  move    (CAMERA), (ARM)
        move    (DISTANCE), (range)
        jmp     shot

measure:
        .word   0
        move    (Y), (looked_y)
        aim     SIGHT_LINE, CAMERA
        call    look
        ret     measure

draw_ray:
        .word   0
        level   ARM
        move    OBJ_STUN, (TOOL)
        move    1, (ACTIVE)
        ret     draw_ray

; Backs `laps` pixels with its ray on whatever might follow, and takes the launcher. It still rolls.
back_away:
        .word   0
        call    draw_ray
        move    (backward), (SPEED)
backing:
        nop     STEP_CYCLES - 2
        repeat  laps, backing
        move    0, (ACTIVE)
        move    OBJ_LAUNCH, (TOOL)
        nop     42
        deny_kill
        ret     back_away

; A missile is one pixel, and one ray misses it. So a fan of rays sweeps the next 64 pixels, and
; what is there is measured again a step later.
watch:  .word   0
        level   CAMERA
        sub     (CAMERA), FAN + 1, (CAMERA)
        move    2 * FAN + 1, (count)
watch_ray:
        deny_kill
        add     (CAMERA), 1, (CAMERA)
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
        jz      (DISTANCE), answer
        jz      (body), answer
        jless   (DISTANCE), (body), sized ; one of the two rays may be on the missile
        move    (DISTANCE), (body)
sized:  sub     (body), 4, (near_body)
        jless   (closer), (near_body), gunner
        jless   CLOSE_RANGE - 1, (body), seen
        call    measure
        jless   (range), CLOSE_RANGE, close
seen:   ret     watch

; A missile is no faster than a robot, so it backs out of the gunner's range. It first fires twice,
; even if the gunner is out of sight, since the gunner may be coming back.
gunner: move    (body), (threat)
answer: aim     FIRING_LINE, ARM
        if_held dodge
        move    1, (ACTIVE)
        move    (backward), (SPEED)
        nop     42
        move    1, (ACTIVE)
dodge:  move    (backward), (SPEED)
        move    BUSY, (REPORT)          ; it will go back to where it was told
        sub     RETREAT, (threat), (laps)
        move    OUT_OF_SIGHT, (threat)
run:    deny_kill
        nop     STEP_CYCLES - 3
        repeat  laps, run
        move    0, (SPEED)
sit_out:                                ; seeing that missile again would make it retreat again
        deny_kill
        call    measure
        jnz     (nearer), main
        sub     (closer), 3, (closer)
        jless   8, (closer), sit_out
        jmp     main

; The zone hides what is behind it, so that gets a volley. Then the robot stops at the zone's edge,
; and holds whatever is born there in its ray: no other can be born.
assault:
        move    (TOUCH_RACE), (victim)
        level   ARM
        level   CAMERA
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

; The first besieger paralyses the zone. Those behind it drain the computer.
siege:  move    0, (SPEED)
        move    BESIEGING, (VPLA)
        move    BESIEGING, (REPORT)
        move    OBJ_STUN, (TOOL)
        move    SIEGE_TURNS, (laps)
        move    0, (flanks)
siege_turn:
        deny_kill
        jz      (REPORT), lift
        jnz     (flanks), drain         ; its ray would paralyse the friend, and so free the enemy
        level   ARM
        jne     (TOUCH), MAT_ROBOT, drain
        move    1, (ACTIVE)
        jne     (TOUCH_RACE), (RACE), siege_turn
        move    1, (flanks)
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
threat: .word   OUT_OF_SIGHT            ; the range of whatever may have fired
victim: .word   -1
beaten: .word   -1
