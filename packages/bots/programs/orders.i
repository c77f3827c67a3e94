; How the champion's robots take orders and answer them. Needs heading.i, DODGES, and the labels
; `main`, where a robot goes after its report, and `blocked`.

; The mailbox ends page FEh, so that one request reads it with the sensors.
        .equ    REPORT, FEF0h           ; BUSY until the order has ended
        .equ    TASK, REPORT + 1        ; the address of the code that carries it out
        .equ    HEADING, REPORT + 2     ; the way to face, as `left`
        .equ    PACE, REPORT + 3        ; the SPEED to roll at, which may be backward
        .equ    GOAL, REPORT + 4        ; the X, the Y or the angle that the task is about
        .equ    DEPTH, REPORT + 5       ; at a greater Y, it stops and reports SURPRISED
        .equ    SURVEY, REPORT + 6      ; 1 to look round at the end, and SURVEYED once it has
        .equ    SURVEYED, 2

        .equ    BUSY, 0
        .equ    DONE, 1
        .equ    BLOCKED, 2
        .equ    SURPRISED, 3
        .equ    ACID, 4
        .equ    UNARMED, 5
        .equ    BESIEGING, 6
        .equ    VICTORIOUS, 7

; A survey is the robot's X and Y, those where it last felt acid, and then all that it senses.
        .equ    VIEW, FE10h
        .equ    SIGHTS, 90              ; DISTANCE, every 4 degrees from 0
        .equ    TOUCHES, 36             ; TOUCH, every 10

        .equ    STRIDE_TURNS, 10        ; about 8 pixels

        .equ    SCRATCH, FEA0h          ; variables, after the survey
        .equ    outcome, SCRATCH + 0
        .equ    count, SCRATCH + 1
        .equ    cursor, SCRATCH + 2
        .equ    bearing, SCRATCH + 3
        .equ    from_x, SCRATCH + 4
        .equ    from_y, SCRATCH + 5

; A robot that the next blast would kill destroys itself, which counts as nobody's kill. One that
; does not dodge expects a direct hit.
.macro deny_kill
.if DODGES
        and     (HEALTH), ~31, (ALIVE)
.else
        add     (HEALTH), 128 - 80, (t)
        and     (t), 128, (ALIVE)
.endif
.endm

.macro take_order
        move    (HEADING), (left)
        take_heading
.endm

.macro finish report
        move    report, (outcome)
        jmp     conclude
.endm

.macro record sensor, device, readings, end
again:  move    (sensor), ((cursor))
        add     (cursor), 1, (cursor)
        add     (device), 360 / readings, (device)
        deny_kill
        jne     (device), end, again
.endm

; Rolls toward GOAL for `count` turns, with the arm feeling the floor. A turn must be shorter
; than a step, so PACE stays under full speed.
stride: .word   0
        move    -90, (ARM)
        move    (X), (from_x)
        move    (Y), (from_y)
        move    (PACE), (SPEED)
stride_turn:
        deny_kill
        jeq     (X), (GOAL), done
        jless   (DEPTH), (Y), surprised
        jeq     (TOUCH), MAT_ACID, acid
        repeat  count, stride_turn
        move    0, (SPEED)
        jne     (X), (from_x), strode
        jeq     (Y), (from_y), blocked
strode: ret     stride

; Tipped over the rim of a vat, it can just climb back.
acid:   sub     0, (PACE), (SPEED)
        move    (X), (VIEW + 2)
        move    (Y), (VIEW + 3)
        nop     8 * STEP_CYCLES
        finish  ACID
surprised:
        move    0, (SPEED)
        nop     2 * 42                  ; it may still be sinking toward acid
        jeq     (TOUCH), MAT_ACID, acid
        finish  SURPRISED
done:   move    0, (SPEED)
        move    DONE, (outcome)
        jz      (SURVEY), concluded

conclude:
        move    0, (SPEED)
        move    0, (ACTIVE)
        move    (Y), (VIEW + 1)
        nop     21
        deny_kill
        nop     21
        jne     (Y), (VIEW + 1), conclude ; it is falling
        move    (X), (VIEW)
        move    VIEW + 4, (cursor)
        move    0, (bearing)
; A survey is long, so it is cut in three, and in between a robot can defend itself.
half:   move    (bearing), (CAMERA)
        add     (bearing), 180, (bearing)
        record  DISTANCE, CAMERA, SIGHTS, (bearing)
        move    resume, (TASK)
        jmp     main
resume: jne     (X), (VIEW), conclude
        jne     (bearing), 360, half
        move    0, (ARM)
        move    VIEW + 4 + SIGHTS, (cursor)
        record  TOUCH, ARM, TOUCHES, 360
        move    SURVEYED, (SURVEY)
concluded:
        move    (outcome), (REPORT)
        jmp     main
