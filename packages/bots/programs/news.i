; What gunner.s, mason.s and sapper.s show in VPLA. A friend reads it by touch, and the computer after an SOS.

        .equ    NEWS_NONE, 0
        .equ    NEWS_ACID, 1            ; a vat cuts the way
        .equ    NEWS_COMPUTER, 2        ; an enemy's computer is overhead
        .equ    NEWS_HARRIED, 3         ; enemy robots keep coming
        .equ    NEWS_PINNING, 4         ; an enemy is held in the stun ray
