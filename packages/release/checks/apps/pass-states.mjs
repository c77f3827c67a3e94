// Prints where the same states lead, for each place that makes them and each that takes them.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import * as esm from './states.mjs';

const cjs = createRequire(import.meta.url)('./states.cjs');

async function inWorker(states) {
  const [answer] = await once(
    new Worker(new URL(import.meta.url), { workerData: states }),
    'message',
  );
  return answer;
}

if (isMainThread) {
  const places = { esm, cjs, worker: { begin: inWorker, finish: inWorker } };
  const results = {};
  for (const [from, maker] of Object.entries(places)) {
    const states = await maker.begin();
    for (const [to, taker] of Object.entries(places))
      results[`${from} to ${to}`] = await taker.finish(states);
  }
  console.log(JSON.stringify(results));
} else {
  parentPort.postMessage(workerData ? esm.finish(workerData) : await esm.begin());
}
