; Finding acid before falling into it. Needs heading.i.

; Jumps if the floor under the robot's front is acid. Where there is no floor, the robot is tipping
; over an edge and can still climb back, so it keeps feeling for a moment.
.macro jacid target
        aim     -70, ARM
        move    8, (tries + 1)
again:  jeq     (TOUCH), MAT_ACID, target
        jnz     (TOUCH), done
tries:  sub     0, 1, (tries + 1)
        jnz     (tries + 1), again
done:
.endm
