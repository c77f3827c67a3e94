; Finding acid before falling into it. Needs heading.i.

; Jumps if the floor under the robot's front is acid. Where there is no floor, the robot is tipping
; over an edge, so it keeps feeling: it finds acid up to 3 pixons down, and can still climb back if
; `target` reverses the motor at once.
.macro jacid target
        aim     -70, ARM
        move    16, (tries + 1)
again:  jeq     (TOUCH), MAT_ACID, target
        jnz     (TOUCH), done
tries:  sub     0, 1, (tries + 1)
        jnz     (tries + 1), again
done:
.endm
