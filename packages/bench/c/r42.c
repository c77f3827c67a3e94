/* A plain interpreter of the R42, the peer of @bw/r42-vm in the benchmarks.
 *
 * Usage: r42 STICKS WORD...   For each count of cycles read from standard input, it runs the program
 * from the start and prints a checksum of its RAM, which the benchmark compares with the library's.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOP = 1, MOVE, MOVENZ, ADD, SUB, AND, OR, XOR, JNZ = 10, CONFIG };
enum { PC = 0xfe00, CONTROL_PAGE = 0xfe };

static uint16_t memory[65536];
static uint8_t pages[256];
static uint8_t operand_counts[65536];
static int sticks;

static uint16_t load(uint16_t address) { return memory[pages[address >> 8] << 8 | (address & 0xff)]; }

static void store(uint16_t address, uint16_t value) {
  int stick = pages[address >> 8];
  if (stick < sticks || stick == CONTROL_PAGE) memory[stick << 8 | (address & 0xff)] = value;
}

static void reset(void) {
  for (int page = 0; page < 256; page++) pages[page] = page;
  memory[PC] = 0;
}

static void list_instructions(void) {
  operand_counts[NOP] = operand_counts[0x100 | NOP] = operand_counts[CONFIG] = 1;
  for (int modes = 0; modes < 16; modes++) {
    if ((modes & 6) == 2) operand_counts[modes << 8 | MOVE] = operand_counts[modes << 8 | JNZ] = 2;
    if (modes & 4)
      for (int opcode = MOVENZ; opcode <= XOR; opcode++) operand_counts[modes << 8 | opcode] = 3;
  }
}

static void run(long cycles) {
  for (; cycles > 0; cycles--) {
    uint16_t pc = memory[PC], first = load(pc);
    int operands = operand_counts[first];
    if (operands == 0) {
      reset();
      continue;
    }
    uint16_t a = load(pc + 1), b = load(pc + 2), target = load(pc + operands);
    memory[PC] = pc + 1 + operands;
    if (first & 0x100) a = load(a);
    if (operands == 3 && (first & 0x200)) b = load(b);
    if (first & 0x800) target = load(target);
    switch (first & 0xff) {
      case NOP: if (a > 1) cycles -= a - 1; break;
      case MOVE: store(target, a); break;
      case MOVENZ: if (a) store(target, b); break;
      case ADD: store(target, a + b); break;
      case SUB: store(target, a - b); break;
      case AND: store(target, a & b); break;
      case OR: store(target, a | b); break;
      case XOR: store(target, a ^ b); break;
      case JNZ: if (a) memory[PC] = target; break;
      case CONFIG: pages[a >> 8] = a & 0xff; break;
    }
  }
}

int main(int argc, char **argv) {
  sticks = atoi(argv[1]);
  list_instructions();
  for (long cycles; scanf("%ld", &cycles) == 1;) {
    memset(memory, 0, sizeof memory);
    for (int i = 2; i < argc; i++) memory[i - 2] = atoi(argv[i]);
    reset();
    run(cycles);
    uint32_t checksum = 0;
    for (int i = 0; i < sticks * 256; i++) checksum = checksum * 31 + memory[i];
    printf("%u\n", checksum);
    fflush(stdout);
  }
  return 0;
}
