; Adds up a table. No source can be indirect, so the loop
; rewrites its own operand: step, and watch "Next" change.
        .include "std.i"

next:   add     (table), (sum), (sum)
        add     (next + 1), 1, (next + 1)
        jne     (next + 1), end, next
halt:   jmp     halt

sum:    .word   0
table:  .word   4, 8, 15, 13, 2
end:
