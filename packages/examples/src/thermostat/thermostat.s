; Keeps a room at 19 degrees, with a thermometer and a heater that no robot ever had.
        .include "std.i"
        .include "room.i"               ; THERMOMETER and HEATER, from the host

WANTED = 190                            ; tenths of a degree

check:  jlt     (THERMOMETER), WANTED, cold
        move    0, (HEATER)
        jmp     rest
cold:   move    1, (HEATER)
rest:   nop     300
        jmp     check
