; The champion's pioneer makes a road with a jackhammer and a builder, one order at a time.

        .include "ioram.i"
        .include "std.i"

        move    DONE, (REPORT)
        jmp     main

        .equ    DODGES, 0

        .include "heading.i"
        .include "orders.i"

        .equ    STAIR, -58              ; the pixel that turns a level step into a climb
        .equ    BUILD_CYCLES, 42
        .equ    FEEL_TURNS, 60          ; about 30 pixels
        .equ    BACK_STEPS, 10
        .equ    LAST_SKIM, -26

.macro dig_out table, end
        move    table, (dig_next + 1)
        move    end - table, (count)
        call    dig
.endm

main:   deny_kill
        jnz     (REPORT), main
        take_order
        jnz     1, ((TASK))

roll:   move    STRIDE_TURNS, (count)
        call    stride
        deny_kill
        jmp     roll

blocked:
        finish  BLOCKED

tunnel: dig_out ahead, above
        call    step
        jmp     tunnel

; Where there is no stair to climb, the builder grows a strut from the ground up to it.
climb:  dig_out above, below
        aim     STAIR, ARM
        move    BUILD_CYCLES, (count)
prop:   jless   MAT_MISSILE, (TOUCH), propped
        move    OBJ_BUILD, (TOOL)
        move    1, (ACTIVE)
        nop     BUILD_CYCLES
        repeat  count, prop
        jmp     blocked
propped:
        move    0, (ACTIVE)
        call    step
        jmp     climb

sink:   move    (Y), (from_y)
        move    -90, (ARM)
        jeq     (TOUCH), MAT_ACID, acid ; it has dug through a lid
        dig_out below, low_skims
        nop     42
        jeq     (Y), (from_y), blocked
        jless   (Y), (GOAL), sink
        jmp     done

; A vat that is full to the brim leaves no room for a plank in the floor, so it gets one on top.
; No camera tells its acid from the floor: the arm finds the brink.
cover:  move    -90, (ARM)
        move    (forward), (SPEED)
        move    FEEL_TURNS, (count)
feel:   jeq     (TOUCH), MAT_ACID, brink
        repeat  count, feel
        jmp     blocked
brink:  move    (backward), (SPEED)
        nop     3 * STEP_CYCLES
        move    high_skims, (skims)
        jmp     cross

; The builder cannot work at its own feet, so the robot backs away to lay the end of the plank.
bridge: move    low_skims, (skims)
cross:  call    plank
        aim     -110, ARM
        move    BACK_STEPS, (count)
back:   jless   (TOUCH), MAT_METAL, backed
        move    (backward), (SPEED)
        nop     STEP_CYCLES - 1
        move    0, (SPEED)
        repeat  count, back
backed: call    plank
        jmp     done

; A plank grows from the far bank. Each angle skims a stretch of the floor, and is held until the
; plank's end has come to the first step of that stretch.
plank:  .word   0
        move    0, (SPEED)
        move    OBJ_BUILD, (TOOL)
        nop     42
        move    (skims), (cursor)
span:   load    cursor, (skim)
        add     (cursor), 1, (cursor)
        aim     (skim), ARM
        move    (ARM), (CAMERA)
        load    cursor, (first_step)
        add     (cursor), 1, (cursor)
        move    8, (count)
lay:    jless   (DISTANCE), (first_step), laid
        jeq     (DISTANCE), (first_step), laid
        move    1, (ACTIVE)
        nop     BUILD_CYCLES - 1
        move    0, (ACTIVE)
        repeat  count, lay
laid:   jne     (skim), LAST_SKIM, span
        ret     plank

step:   .word   0
        move    (X), (from_x)
        move    (forward), (SPEED)
        nop     STEP_CYCLES - 1
        move    0, (SPEED)
        deny_kill
        jeq     (X), (from_x), blocked
        jeq     (X), (GOAL), done
        jless   (DEPTH), (Y), surprised
        ret     step

; Breaks the metal at `count` angles of a table.
dig:    .word   0
        deny_kill
        move    OBJ_HAMMER, (TOOL)
dig_next:
        aim     (ahead), ARM            ; `dig_out` and the loop change this operand
        move    1, (ACTIVE)
        add     (dig_next + 1), 1, (dig_next + 1)
dig_pixel:
        deny_kill
        jeq     (TOUCH), MAT_METAL, dig_pixel
        jeq     (TOUCH), MAT_ROBOT, fight
dug:    repeat  count, dig_next
        move    0, (ACTIVE)
        ret     dig

; An enemy in the way is hammered into a wreck, which is metal like the rest.
fight:  jeq     (TOUCH_RACE), (RACE), dug
        nop     20
        jmp     dig_pixel

skims:  .word   0
skim:   .word   0
first_step: .word 0

; The tip of the arm meets each pixel in the way of a step at one of these angles.
ahead:  .word   -55, -44, -33, -22, -11, 0, 11, 22, 33, 44, 55
above:  .word   -10, 0, 10, 20, 24, 32, 40, 45, 50, 58, 66, 70, 80, 90, 100
        .word   125, 136, 147, 158      ; headroom for the way back down
below:  .word   -90, -79, -101, -68, -112, -57, -123, -46, -134, -35, -145

; Angles and first steps, for a plank in the floor and for one on top of it.
low_skims:
        .word   -9, 36, -10, 32, -11, 29, -12, 27, -13, 25, -14, 23, -15, 22
        .word   -16, 20, -17, 19, -18, 18, -20, 17, -22, 15, -24, 14, LAST_SKIM, 13
high_skims:
        .word   -8, 33, -9, 29, -10, 26, -11, 24, -12, 22, -13, 21, -14, 19
        .word   -15, 18, -16, 17, -17, 16, -18, 15, -19, 14, -21, 13, -23, 12, LAST_SKIM, 11
