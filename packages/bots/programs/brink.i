; Finding acid before falling into it. Needs heading.i, and a label `acid`.

tries:  .word   0

; Jumps to `acid` if the floor under the robot's front is acid. Where there is no floor the robot is
; tipping over an edge, so it keeps feeling. It finds acid up to 3 pixels down, and can still climb
; back, if this is called every 5 pixels and `acid` reverses the motor at once.
brink:  .word   0
        aim     -70, ARM
        move    30, (tries)
brink_feel:
        jnz     (TOUCH), brink_felt
        repeat  tries, brink_feel
brink_felt:
        jeq     (TOUCH), MAT_ACID, acid
        ret     brink
