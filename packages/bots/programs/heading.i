; Lets one program work in both directions. Angles are written for a robot that heads right,
; and `aim` mirrors them for one that heads left.

        .equ    FULL_SPEED, 42
        .equ    STEP_CYCLES, 10         ; to roll one pixel at full speed

left:   .word   0                       ; 0 heads right and -1 left; the computer sets it
forward: .word  0                       ; the SPEED that goes ahead
backward: .word 0
mirror: .word   0
t:      .word   0                       ; scratch, for anyone

; Works out the words above from `left`.
.macro take_heading
        move    FULL_SPEED, (forward)
        movenz  (left), -FULL_SPEED, (forward)
        sub     0, (forward), (backward)
        and     (left), 181, (mirror)
.endm

; Points ARM or CAMERA. Flipping every bit of a and adding 181 gives 180 - a.
.macro aim angle, device
        xor     angle, (left), (t)
        add     (t), (mirror), (device)
.endm

; Jumps if a < b. Shorter than `jlt`, and right while they differ by less than 32,768.
.macro jless a, b, target
        sub     a, b, (t)
        and     (t), 8000h, (t)
        jnz     (t), target
.endm

; Counts a word down, and jumps until it reaches 0.
.macro repeat counter, target
        sub     (counter), 1, (counter)
        jnz     (counter), target
.endm
