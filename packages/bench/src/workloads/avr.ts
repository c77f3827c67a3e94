import { avrInstruction, CPU } from 'avr8js';

// loop: lds r16, 0x100; add r16, r17; sts 0x100, r16; rjmp loop
const LOOP = Uint16Array.of(0x9100, 0x0100, 0x0f01, 0x9300, 0x0100, 0xcffa);

/** Runs that many instructions on avr8js, at its fastest: with no `tick` for timers or interrupts. */
export function runAvr(instructions: number): CPU {
  const cpu = new CPU(LOOP);
  for (let i = 0; i < instructions; i++) avrInstruction(cpu);
  return cpu;
}
