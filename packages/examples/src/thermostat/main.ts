import { readFileSync } from 'node:fs';
import { assemble, formatDiagnostics, link } from '@bw/r42-asm';
import { createCpu, writeMemory } from '@bw/r42-vm';
import { HEATER, type Room, THERMOMETER, wait } from './room.ts';

const result = assemble(readFileSync(new URL('thermostat.s', import.meta.url)), {
  file: 'thermostat.s',
  includes: { 'room.i': `THERMOMETER = ${THERMOMETER}\nHEATER = ${HEATER}` },
});
if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));

const cpu = writeMemory(createCpu(), 0, link(result.object, 0));
let room: Room = { cpu, degrees: 12, heating: false };

for (let line = 0; line < 20; line++) {
  room = wait(room, 250);
  const bar = '#'.repeat(Math.round(2 * room.degrees));
  console.log(`${room.degrees.toFixed(1)} °C  heater ${room.heating ? 'on ' : 'off'}  ${bar}`);
}
