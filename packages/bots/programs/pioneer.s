; The champion's pioneer makes a road with a jackhammer and a builder, one order at a time.

        .include "ioram.i"
        .include "std.i"

        move    DONE, (REPORT)
        jmp     main

        .include "heading.i"
        .include "orders.i"

        .equ    STAIR, -58              ; the pixel that turns a level step into a climb
        .equ    BUILD_CYCLES, 42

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
        dig_out below, skims
        nop     42
        jeq     (Y), (from_y), blocked
        jless   (Y), (GOAL), sink
        jmp     done

; A plank grows from the far bank. Each angle skims a stretch of the floor, and is held until the
; plank's end has come to the first step of that stretch.
bridge: move    OBJ_BUILD, (TOOL)
        nop     42
        move    skims, (cursor)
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
laid:   jne     (cursor), skims_end, span
        jmp     done

step:   .word   0
        move    (X), (from_x)
        move    (forward), (SPEED)
        nop     STEP_CYCLES - 1
        move    0, (SPEED)
        jeq     (X), (from_x), blocked
        jeq     (X), (GOAL), done
        jless   (DEPTH), (Y), surprised
        ret     step

; Breaks the metal at `count` angles of a table.
dig:    .word   0
        move    OBJ_HAMMER, (TOOL)
        deny_kill
dig_next:
        aim     (ahead), ARM            ; `dig_out` and the loop change this operand
        move    1, (ACTIVE)
        add     (dig_next + 1), 1, (dig_next + 1)
dig_pixel:
        jeq     (TOUCH), MAT_METAL, dig_pixel
        repeat  count, dig_next
        move    0, (ACTIVE)
        ret     dig

skim:   .word   0
first_step: .word 0

; The tip of the arm meets each pixel in the way of a step at one of these angles.
ahead:  .word   -55, -44, -33, -22, -11, 0, 11, 22, 33, 44, 55
above:  .word   -10, 0, 10, 20, 24, 32, 40, 45, 50, 58, 66, 70, 80, 90, 100
below:  .word   -90, -79, -101, -68, -112, -57, -123, -46, -134, -35, -145

skims:  .word   -9, 36, -10, 32, -11, 29, -12, 27, -13, 25, -14, 23, -15, 22
        .word   -16, 20, -17, 19, -18, 18, -20, 17, -22, 15, -24, 14, -26, 13
skims_end:
