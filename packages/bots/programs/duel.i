; How gunner.s deals with whatever comes toward it. It goes back to `patrol`, `stride` or `start`.

        .equ    SAFE_RANGE, 16          ; any nearer, and its own blast hurts it
        .equ    STUN_RANGE, 21

pins_beyond: .word 30000                ; further from home, it pins robots rather than kill them
aimed_at: .word NOWHERE                 ; the spot of the last shot at something that stood still
volleys_left: .word 2                   ; before it says that it is harried
flight: .word   0
higher: .word   0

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
        jless   (pins_beyond), (along), pin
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
        sub     (flight), 4, (flight)   ; the pixels that a missile flies in one turn
        jless   0, (flight), watch_turn
        move    0, (ACTIVE)
        jmp     patrol

; A dead enemy is replaced, but a paralysed one blocks the tunnel for good, and costs nothing.
pin:    move    0, (SPEED)
        move    NEWS_PINNING, (VPLA)
        move    OBJ_STUN, (TOOL)
        move    1, (ACTIVE)
hold:   nop     10 * STEP_CYCLES
        call    look
        jnz     (nearer), hold
        jless   (range), STUN_RANGE + 1, hold
        jmp     start
