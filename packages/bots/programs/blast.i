; Clearing the way with missiles. Needs heading.i and home.i.

        .equ    RECOIL, 10              ; pixels: a blast reaches 8 from its centre

feel:   .word   0
tilt:   .word   0
stuck_y: .word  0

; For a robot that something has stopped. It feels for the cause from straight ahead outward
; (0, 11, -11, 22, -22...), and if that is metal or an enemy, backs away and fires.
blast:  .word   0
        move    (Y), (stuck_y)
        move    0, (feel)
        move    0, (tilt)
blast_feel:
        aim     (feel), ARM
        jeq     (TOUCH), MAT_METAL, blast_fire
        jne     (TOUCH), MAT_ROBOT, blast_next
        jne     (TOUCH_RACE), (RACE), blast_enemy
        ret     blast
blast_next:
        sub     0, (feel), (feel)
        sub     0, (tilt), (tilt)
        jless   (feel), 0, blast_feel
        add     (feel), 11, (feel)
        add     (tilt), 4, (tilt)       ; the same pixel, seen from further back
        jne     (feel), 66, blast_feel
        jeq     (Y), (stuck_y), blast_fire
        ret     blast                   ; it is only falling
blast_enemy:
        move    OBJ_STUN, (TOOL)        ; or it would follow, and share the blast
        move    1, (ACTIVE)
        nop     42
        move    (backward), (SPEED)
        aim     (tilt), ARM
        nop     RECOIL * STEP_CYCLES
        move    0, (ACTIVE)
        move    OBJ_LAUNCH, (TOOL)
blast_fire:
        jz      (MISSILES), go_home
        move    (backward), (SPEED)
        nop     RECOIL * STEP_CYCLES
        move    0, (SPEED)
        jne     (feel), 66, blast_launch
; It felt nothing, so it is on a slope with something overhead: find that with the camera.
        move    60, (tilt)
blast_scan:
        aim     (tilt), CAMERA
        sub     (DISTANCE), 14, (t)
        and     (t), ~7, (t)
        jz      (t), blast_launch       ; from 14 to 21 away
        repeat  tilt, blast_scan
blast_launch:
        aim     0, CAMERA
        aim     (tilt), ARM
        move    1, (ACTIVE)
        nop     (RECOIL + 1) * STEP_CYCLES ; a missile flies as fast as a robot rolls
        ret     blast
