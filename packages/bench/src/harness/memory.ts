import { setImmediate as nextTurn } from 'node:timers/promises';
import { median, sink } from './timing.ts';

const COLLECTIONS = 3;
const SAMPLES = 3;

function bytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

// Array buffers are freed some time after the collection that finds them dead.
async function settledBytes(): Promise<number> {
  if (!globalThis.gc) throw new Error('measuring memory needs node --expose-gc');
  for (let i = 0; i < COLLECTIONS; i++) {
    globalThis.gc();
    await nextTurn();
  }
  return bytesInUse();
}

async function growth(make: () => unknown, after: () => number | Promise<number>): Promise<number> {
  const samples: number[] = [];
  for (let i = 0; i < SAMPLES; i++) {
    sink.value = undefined;
    const before = await settledBytes();
    sink.value = await make();
    samples.push((await after()) - before);
  }
  return median(samples);
}

/** The bytes of heap and array buffers that the result of `make` keeps alive. */
export function retainedBytes(make: () => unknown): Promise<number> {
  return growth(make, settledBytes);
}

/** The bytes in use as `make` returns: its result, and the scratch space not yet collected. */
export function workingBytes(make: () => unknown): Promise<number> {
  return growth(make, bytesInUse);
}
