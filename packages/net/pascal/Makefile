# `make` builds the computer, bot, and its robots' program, robot.o.
ASMR42 ?= AsmR42
FPC ?= fpc
FPCFLAGS ?= -O2 -gl -l- -v0ew

all: bot robot.o

bot: bot.pas libclient.inc
	$(FPC) $(FPCFLAGS) bot.pas

# Without this rule, make would hand a .s file to the assembler of this machine.
%.o: %.s
	$(ASMR42) $*

clean:
	rm -f bot bot.o robot.o

.PHONY: all clean
