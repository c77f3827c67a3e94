; Going back to the zone for parts. Needs heading.i.

        .equ    ZONE_REACH, 5           ; parts are handed over while X is within this of 0
        .equ    HOME_PATIENCE, 500      ; looks without progress: long enough to refit a friend

last_x: .word   0
patience: .word 0
way:    .word   0

; Rolls to the zone, calls the computer and waits for a new start. It does not return.
go_home:
        move    0, (ACTIVE)
home_progress:
        move    HOME_PATIENCE, (patience)
        move    (X), (last_x)
home_roll:
        xor     (X), (left), (t)        ; the distance from home, on either side
        and     (t), ~127, (t)
        xor     (t), ~127, (t)          ; 0 if it was pushed back past the zone
        move    (forward), (way)
        movenz  (t), (backward), (way)
        move    (way), (SPEED)
        jless   (X), -ZONE_REACH, home_far
        jless   (X), ZONE_REACH + 1, home_reached
home_far:
        jne     (X), (last_x), home_progress
        repeat  patience, home_roll
        move    0, (ALIVE)              ; cut off: make way for a new robot
home_reached:
        move    0, (SPEED)
        move    1, (SOS)
home_wait:
        nop     60000
        jmp     home_wait
