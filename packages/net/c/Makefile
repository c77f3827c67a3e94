# `make` builds the computer, bot, and its robots' program, robot.o.
ASMR42 ?= AsmR42
CFLAGS ?= -O2 -g -Wall -Wextra

all: bot robot.o

bot: bot.c libclient.c libclient.h types.h
	$(CC) $(CFLAGS) -o $@ bot.c libclient.c $(LDFLAGS)

# Without this rule, make would hand a .s file to the assembler of this machine.
%.o: %.s
	$(ASMR42) $*

clean:
	rm -f bot robot.o

.PHONY: all clean
