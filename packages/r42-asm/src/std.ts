export const STD: string = `; Jumps, comparisons, pointers and subroutines.
;
; These macros need no variables. Each step writes its result over an operand of a later
; instruction, and a 0 stands in that place until then. "+(t)" makes t and (t) mean the same.

.macro jmp t
        jnz     1, t
.endm

.macro jz c, t
        jnz     c, skip
        jmp     t
skip:
.endm

.macro jne a, b, t
        xor     a, b, (test + 1)
test:   jnz     0, t
.endm

.macro jeq a, b, t
        jne     a, b, skip
        jmp     t
skip:
.endm

; Signed. The sign of a - b answers, unless the signs of a and b differ and it may overflow:
; then the sign of a does. a is copied first, since a sensor may change between two readings.
.macro jlt a, b, t
        move    a, (minus + 1)
minus:  sub     0, b, (sign + 1)
        xor     (minus + 1), b, (differ + 1)
differ: and     0, 8000h, (choose + 1)
choose: movenz  0, (minus + 1), (sign + 1)
sign:   and     0, 8000h, (test + 1)
test:   jnz     0, t
.endm

.macro jge a, b, t
        jlt     a, b, skip
        jmp     t
skip:
.endm

.macro jgt a, b, t
        jlt     b, a, t
.endm

.macro jle a, b, t
        jge     b, a, t
.endm

; Unsigned. The same, but when the top bits differ it is the top bit of b that answers.
.macro jb a, b, t
        move    b, (minus + 2)
minus:  sub     a, 0, (sign + 1)
        xor     a, (minus + 2), (differ + 1)
differ: and     0, 8000h, (choose + 1)
choose: movenz  0, (minus + 2), (sign + 1)
sign:   and     0, 8000h, (test + 1)
test:   jnz     0, t
.endm

.macro jae a, b, t
        jb      a, b, skip
        jmp     t
skip:
.endm

.macro ja a, b, t
        jb      b, a, t
.endm

.macro jbe a, b, t
        jae     b, a, t
.endm

; dst = the word whose address is stored at p.
.macro load p, dst
        move    (+(p)), (fetch + 1)
fetch:  move    (0), dst
.endm

; A subroutine t starts with one spare word, for the address to return to.
.macro call t
        move    back, (+(t))
        jmp     (t) + 1
back:
.endm

.macro ret t
        jmp     ((+(t)))
.endm
`;
