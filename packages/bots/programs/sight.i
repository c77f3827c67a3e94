; Telling what moves from what stands still, with a camera that only measures. Needs heading.i.

        .equ    OUT_OF_SIGHT, 101
        .equ    NOWHERE, -1000          ; no spot

range:  .word   0
along:  .word   0                       ; the robot's own distance from home
spot:   .word   0
last_spot: .word 0
nearer: .word   0
looked_from: .word 0

; Jumps if b <= a < b + 16.
.macro jnear a, b, target
        sub     a, b, (t)
        and     (t), ~15, (t)
        jz      (t), target
.endm

; Measures the `range` of what is ahead, and its `spot`, which is its distance from home. Sets
; `nearer` if that spot has come closer since the last look.
look:   .word   0
        move    (spot), (last_spot)
        move    OUT_OF_SIGHT, (range)
        move    (X), (looked_from)
        movenz  (DISTANCE), (DISTANCE), (range)
        xor     (looked_from), (left), (along)
        add     (along), (range), (spot)
        add     (spot), 1, (nearer)     ; one pixel may be the robot's own step
        sub     (nearer), (last_spot), (nearer)
        and     (nearer), 8000h, (nearer)
        jnz     (DISTANCE), looked
        move    0, (nearer)
looked: ret     look
