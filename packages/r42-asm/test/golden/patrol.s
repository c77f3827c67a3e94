; Va-et-vient, à pleine vitesse.
        .include "ioram.i"
        .include "std.i"
BACK = -42
start:  move    42, (SPEED)
loop:   jz      (DISTANCE), loop
        .include "turn.i"
count:  .word   1, 2, 3, 4, start
        .space  6
