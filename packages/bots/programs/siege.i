; Draining a computer with the stun ray. Needs heading.i.

; No sensor says that a computer is dead, so the robot stays as long as one ray needs to take
; 420 points at 42 cycles each, and a little more. A turn of its loop takes 10 cycles or more.
        .equ    SIEGE_TURNS, 1800

beaten: .word   -1                      ; the race of the last computer drained
overhead: .word 0
turns_left: .word 0

; A computer hangs just high enough for a robot to roll under it. If an enemy's is overhead,
; this drains it. It leaves the arm's tool changed.
siege:  .word   0
        move    90, (ARM)
        jne     (TOUCH), MAT_COMPUTER, siege_over
        move    (TOUCH_RACE), (overhead)
        jeq     (overhead), -1, siege_over ; it has just rolled out from under
        jeq     (overhead), (RACE), siege_over
        jeq     (overhead), (beaten), siege_over
        move    (overhead), (beaten)
        and     (TOOLS), 1 << OBJ_STUN, (ALIVE) ; with no ray, it would only be in the way
        move    OBJ_STUN, (TOOL)
        move    1, (ACTIVE)
        move    SIEGE_TURNS, (turns_left)
siege_turn:
        nop     6
        jeq     (TOUCH), MAT_COMPUTER, siege_count
        move    0, (SPEED)              ; at the far edge, which leaves room for those behind
        aim     115, ARM
siege_count:
        repeat  turns_left, siege_turn
        move    0, (ACTIVE)
siege_over:
        ret     siege
