# `make` assembles the robots' program, robot.o. bot.py needs no building.
ASMR42 ?= AsmR42

all: robot.o

# Without this rule, make would hand a .s file to the assembler of this machine.
%.o: %.s
	$(ASMR42) $*

clean:
	rm -f robot.o

.PHONY: all clean
