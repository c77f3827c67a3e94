import type { AssembleOptions, AssembleResult, Source } from '@bw/r42-asm';

let worker: Worker | undefined;
let isBusy = false;

/**
 * Assembles in a worker, since a few nested macros can take seconds. A call abandons the one before,
 * whose promise then never settles. After a worker that failed, the next call starts another.
 */
export function assembleInWorker(
  source: Source,
  options: AssembleOptions,
): Promise<AssembleResult> {
  if (isBusy) worker?.terminate();
  if (isBusy || !worker) {
    worker = new Worker(new URL('./assembler-worker.ts', import.meta.url), { type: 'module' });
  }
  const current = worker;
  isBusy = true;
  return new Promise((resolve, reject) => {
    current.onmessage = ({ data }): void => {
      isBusy = false;
      resolve(data);
    };
    current.onerror = (): void =>
      reject(new Error('The assembler could not be loaded. Check the connection, and reload.'));
    current.postMessage([source, options]);
  });
}
