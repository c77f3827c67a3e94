// The R42 as docs/bubble-world/r42.md tells it, as plainly as can be. It shares nothing with the package, not
// even the table of instructions, so that a slip in either one shows as a disagreement.

const PC = 0xfe00;

// s: a source; d: a destination; c: a constant.
const OPERANDS = {
  0: '',
  1: 's',
  2: 'sd',
  3: 'ssd',
  4: 'ssd',
  5: 'ssd',
  6: 'ssd',
  7: 'ssd',
  8: 'ssd',
  10: 'sd',
  11: 'c',
};

const bit = (word, n) => (word >> n) & 1;

export function operandsOf(word) {
  const operands = OPERANDS[word & 0xff];
  if (operands === undefined || word >> 12 !== 0) return undefined;
  for (let k = 0; k < 3; k++) {
    if (operands[k] === 's') continue;
    if (bit(word, 8 + k) !== (operands[k] === 'd' ? 1 : 0)) return undefined;
  }
  return bit(word, 11) && !operands.includes('d') ? undefined : operands;
}

export class NaiveCpu {
  memory = new Uint16Array(0x10000);
  table = [];
  waiting = 0;
  /** What the last cycle read and wrote, by physical address. */
  accesses = [];

  constructor(sticks) {
    this.sticks = sticks;
    this.reset();
  }

  reset() {
    this.memory[PC] = 0;
    this.table = Array.from({ length: 256 }, (_, page) => page);
  }

  exists(physical) {
    return physical >> 8 < this.sticks || physical >> 8 >= 0xfe;
  }

  hostWrite(address, words) {
    for (const [i, word] of words.entries()) {
      const physical = (address + i) % 0x10000;
      if (this.exists(physical)) this.memory[physical] = word;
      if (physical === PC) this.waiting = 0;
    }
  }

  physical(address) {
    return this.table[address >> 8] * 256 + (address % 256);
  }

  read(address) {
    const physical = this.physical(address % 0x10000);
    this.accesses.push({ kind: 'read', address: physical, value: this.memory[physical] });
    return this.memory[physical];
  }

  write(address, value) {
    const physical = this.physical(address);
    if (!this.exists(physical) || physical >> 8 === 0xff) return;
    this.memory[physical] = value;
    this.accesses.push({ kind: 'write', address: physical, value: this.memory[physical] });
  }

  cycle() {
    this.accesses = [];
    if (this.waiting > 0) {
      this.waiting--;
      return;
    }
    const pc = this.memory[PC];
    const word = this.read(pc);
    const operands = operandsOf(word);
    if (operands === undefined || word === 0) {
      this.reset();
      return;
    }
    const fields = [...operands].map((_, k) => this.read(pc + 1 + k));
    this.memory[PC] = pc + 1 + fields.length;
    const [a, b, c] = fields.map((field, k) =>
      bit(word, operands[k] === 'd' ? 11 : 8 + k) ? this.read(field) : field,
    );
    this.execute(word & 0xff, a, b, c);
  }

  execute(opcode, a, b, c) {
    if (opcode === 1) this.waiting = Math.max(1, a) - 1;
    if (opcode === 2) this.write(b, a);
    if (opcode === 3 && a !== 0) this.write(c, b);
    if (opcode === 4) this.write(c, a + b);
    if (opcode === 5) this.write(c, a - b);
    if (opcode === 6) this.write(c, a & b);
    if (opcode === 7) this.write(c, a | b);
    if (opcode === 8) this.write(c, a ^ b);
    if (opcode === 10 && a !== 0) this.memory[PC] = b;
    if (opcode === 11) this.table[a >> 8] = a % 256;
  }
}
