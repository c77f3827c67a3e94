import { encodeCpu } from '@bw/r42-vm';
import { cpu } from '../samples.ts';
import { good, nothing } from '../table.ts';

export const entry = '@bw/r42-vm';

export const calls = {
  createCpu: good({ 'options?': { sticks: 1 } }),
  decodeInstruction: good({ word: 1 }),
  readMemory: good({ cpu, address: 0, count: 1 }),
  writeMemory: good({ cpu, address: 0, words: [1] }, { 'words[]': 'negative' }),
  readPageTable: good({ cpu }),
  run: good({ cpu, cycles: 9 }),
  runUntilIo: good({ cpu, cycles: 9, 'options?': { read: nothing, stopAtReset: true } }),
  encodeCpu: good({ cpu }),
  decodeCpu: good({ bytes: encodeCpu(cpu) }),
};
