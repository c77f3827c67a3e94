import type { AssembleOptions, AssembleResult } from '@bw/r42-asm';

let worker: Worker | undefined;
let isBusy = false;

/**
 * Assembles in a worker, since a few nested macros can take seconds. A call abandons the one before,
 * whose promise then never settles.
 */
export function assembleAside(source: string, options: AssembleOptions): Promise<AssembleResult> {
  if (isBusy) worker?.terminate();
  if (isBusy || !worker) {
    worker = new Worker(new URL('./assembler-worker.ts', import.meta.url), { type: 'module' });
  }
  const hired = worker;
  isBusy = true;
  return new Promise((resolve) => {
    hired.onmessage = ({ data }): void => {
      isBusy = false;
      resolve(data);
    };
    hired.postMessage([source, options]);
  });
}
