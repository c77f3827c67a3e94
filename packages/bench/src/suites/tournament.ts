// Matches a second between two copies of the JavaScript starter, by each way of playing them.

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../net/test/free-port.ts';
import { formatNumber } from '../harness/format.ts';
import { type Goal, report } from '../harness/row.ts';
import { median } from '../harness/timing.ts';
import { BW, runNode, startServer } from '../workloads/commands.ts';

const ROUNDS = 3;
const MAPS = 5;
const MATCHES = 2 * MAPS;

const cwd = mkdtempSync(join(tmpdir(), 'bw-bench-'));
process.on('exit', () => rmSync(cwd, { recursive: true, force: true }));
await runNode([BW, 'new', 'bot'], cwd);

const port = await freePort();
const queue = `redis://127.0.0.1:${port}`;
const redisFlags = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', cwd];
const redis = await startServer('redis-server', redisFlags, 'Ready to accept');
const worker = await startServer(process.execPath, [BW, 'worker', '--queue', queue], 'at a time');

const WAYS = {
  processes: ['--no-sandbox'],
  inProcess: ['--in-process'],
  sandbox: [],
  queue: ['--queue', queue],
};
type Way = keyof typeof WAYS;

const seconds = new Map<Way, number[]>();
const hashes = new Set<string>();
for (let round = 0; round < ROUNDS; round++) {
  for (const way of Object.keys(WAYS) as Way[]) {
    const line = `tournament bot bot --seed 1 --maps ${MAPS} --json`.split(' ');
    const began = performance.now();
    const results = await runNode([BW, ...line, ...WAYS[way]], cwd);
    seconds.set(way, [...(seconds.get(way) ?? []), (performance.now() - began) / 1000]);
    hashes.add(String(results.match(/"hash": "\w+"/g)));
  }
}
worker.kill();
redis.kill();
if (hashes.size > 1) throw new Error('the ways of playing gave different matches');

function reportRate(work: string, way: Way, beside: string, peer: Way, goal?: Goal): void {
  const [own, other] = [way, peer].map((each) => MATCHES / median(seconds.get(each) ?? []));
  const rates = `${formatNumber(own)} and ${formatNumber(other)} matches a second`;
  report({
    work,
    beside,
    ratio: own / other,
    goal,
    detail: `${rates}, ${availableParallelism()} at once`,
  });
}

reportRate('the sandbox', 'sandbox', '--in-process', 'inProcess');
reportRate('the sandbox', 'sandbox', '--no-sandbox', 'processes');
// A fifth more time.
reportRate('--queue, whose workers use the sandbox', 'queue', 'the sandbox', 'sandbox', {
  atLeast: 1 / 1.2,
});
