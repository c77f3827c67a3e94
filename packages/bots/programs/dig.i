; Digging with the jackhammer. Needs heading.i.

; Eleven pixels stand between a robot and its next level step. The tip of the arm meets each of
; them once from -55 to 55 degrees, in steps of 11. Starting from the floor keeps the tunnel
; level: a robot climbs whenever the top is clear and the bottom is not.
lowest: .word   -55
stride: .word   11
beyond: .word   66
angle:  .word   0

; Breaks all the metal at those angles. The jackhammer must be on the arm.
dig:    .word   0
        move    (lowest), (angle)
dig_next:
        move    0, (ACTIVE)             ; so that no blows add up on a friend in front
        aim     (angle), ARM
        move    1, (ACTIVE)
        add     (angle), (stride), (angle)
dig_pixel:
        jeq     (TOUCH), MAT_METAL, dig_pixel
        jne     (angle), (beyond), dig_next
        ret     dig
