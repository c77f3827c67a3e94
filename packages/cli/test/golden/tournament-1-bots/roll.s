move 42, (FE01h)
