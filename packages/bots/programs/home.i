; Going back to the zone for parts. Needs heading.i.

        .equ    HOME_PATIENCE, 2000     ; looks without progress: long enough to refit a friend

last_x: .word   0
patience: .word 0

; Rolls to the zone, calls the computer and waits for a new start. It does not return.
go_home:
        move    0, (ACTIVE)
home_progress:
        move    HOME_PATIENCE, (patience)
        move    (X), (last_x)
home_roll:
        move    (backward), (SPEED)
        jz      (X), home_reached
        jne     (X), (last_x), home_progress
        repeat  patience, home_roll
        move    0, (ALIVE)              ; cut off: make way for a new robot
home_reached:
        move    0, (SPEED)
        move    1, (SOS)
home_wait:
        nop     60000
        jmp     home_wait
