import { type Cpu, runUntilIo } from '@bw/r42-vm';

/** Programs write to page FEh and read from page FFh. What a word means is up to its host. */
export const HEATER = 0xfe20;
export const THERMOMETER = 0xff20;

const WARMING_PER_CYCLE = 0.003;
const COOLING_PER_CYCLE = 0.002;

export interface Room {
  readonly cpu: Cpu;
  readonly degrees: number;
  readonly heating: boolean;
}

/** The room some cycles later. The processor stops at each use of a device, and the air catches up. */
export function wait(room: Room, cycles: number): Room {
  let { cpu, degrees, heating } = room;
  const read = (address: number): number =>
    address === THERMOMETER ? Math.round(10 * degrees) : 0;

  for (let left = cycles; left > 0; ) {
    const stop = runUntilIo(cpu, left, { read });
    cpu = stop.cpu;
    left -= stop.cycles;
    degrees += stop.cycles * (heating ? WARMING_PER_CYCLE : -COOLING_PER_CYCLE);
    for (const { kind, address, value } of stop.accesses) {
      if (kind === 'write' && address === HEATER) heating = value !== 0;
    }
  }
  return { cpu, degrees, heating };
}
