import { once } from 'node:events';
import { hostname } from 'node:os';
import {
  type BotSnapshot,
  type Bundle,
  fingerprintOf,
  isOutside,
  openHost,
} from '@bw/launch/internal';
import { checkBoolean, checkFunction, checkObject } from '@private/checks';
import { explainError } from '@private/shell';
import { checkSignal } from '../options.ts';
import { checkWorkers, openPool } from '../play/pool.ts';
import {
  type Answer,
  checkQueue,
  connectQueue,
  KEY_PREFIX,
  keyOf,
  type QueuedBot,
  type QueuedJob,
  type QueueLink,
  repeat,
  withoutRepeats,
} from './redis.ts';

/** Options of {@link runWorker}. */
export interface RunWorkerOptions {
  /** The address of Redis, as `redis://:PASSWORD@HOST:PORT`, or `rediss://…` for TLS. */
  readonly queue: string;
  /** Stops the worker. The matches that it was playing go back to the queue. */
  readonly signal: AbortSignal;
  /** The matches played at once. Default: one for each core. */
  readonly workers?: number;
  /** With `false`, whoever can write to the queue runs code with your rights. Default: `true`. */
  readonly sandbox?: boolean;
  /** Gets lines for the person who runs it. Default: they are dropped. */
  readonly onNotice?: (message: string) => void;
  /** Gets the names of the players of each match that has ended. Default: nothing is called. */
  readonly onMatch?: (names: readonly string[]) => void;
}

/** A match goes back to the queue once its worker has been silent for this long. */
const LOCK_MS = 8000;
const STALLED_CHECK_MS = 2000;
const RENEW_MS = 3000;
const MOST_CACHED_BUNDLES = 256;

function bundleReader({ redis }: QueueLink): (bot: QueuedBot) => Promise<BotSnapshot> {
  const cache = new Map<string, Bundle>();
  return async (bot) => {
    if (bot.kind === 'built-in' || bot.kind === 'program') return bot;
    const { kind, fingerprint } = bot;
    let bundle = cache.get(fingerprint);
    if (bundle === undefined) {
      const stored = await redis.get(keyOf('bundle', fingerprint));
      bundle = JSON.parse(stored ?? '{"files":[]}') as Bundle;
      if (fingerprintOf(bundle) !== fingerprint)
        throw new Error("an entrant's files are missing from the queue, or altered");
      if (cache.size === MOST_CACHED_BUNDLES) cache.clear();
      cache.set(fingerprint, bundle);
    }
    return { kind, fingerprint, bundle };
  };
}

/**
 * Plays the matches of a queue until `signal` is aborted.
 *
 * It needs no file of the organiser's, and takes only the work of its own release.
 *
 * @throws If an option is wrong, if `bullmq` or `ioredis` is missing, or if Redis is not there at first.
 * @example
 * ```ts
 * import { runWorker } from '@bw/tournament/node';
 *
 * const queue = process.env.CONTEST_QUEUE;
 * if (queue) await runWorker({ queue, signal: AbortSignal.timeout(3_600_000) });
 * ```
 * @group Playing on several machines
 */
export async function runWorker(options: RunWorkerOptions): Promise<void> {
  const { queue, signal, sandbox = true } = checkObject('options', options);
  const { onNotice = () => {}, onMatch = () => {} } = options;
  const address = checkQueue(queue).host;
  const threads = checkWorkers(options.workers);
  checkSignal('signal', signal);
  checkBoolean('sandbox', sandbox);
  checkFunction('onMatch', onMatch);
  const tell = withoutRepeats(checkFunction('onNotice', onNotice));
  if (signal.aborted) return;

  const link = await connectQueue(queue, 'worker', onNotice);
  const { host, close } = await openHost(sandbox);
  if (host.sandbox && 'problem' in host.sandbox)
    tell(`Only built-in bots and R42 programs can play here: ${host.sandbox.problem}`);
  const pool = openPool(threads, host);
  const readBot = bundleReader(link);

  async function play(data: QueuedJob): Promise<Answer> {
    try {
      const bots = await Promise.all(data.bots.map(readBot));
      const isolation = sandbox && bots.some(isOutside) ? 'sandbox' : data.isolation;
      const result = await pool.run({ ...data, bots, isolation });
      onMatch(data.names);
      return result;
    } catch (error) {
      // Being stopped is no failure of the match: its lock lapses, and another worker takes it.
      if (signal.aborted) return new Promise(() => {});
      tell(explainError(error));
      return { error: `the worker on ${hostname()} says: ${explainError(error)}` };
    }
  }

  async function take({ id = '' }: { id?: string }): Promise<void> {
    const [job, answer] = await link.redis.mget(keyOf('job', id), keyOf('answer', id));
    if (job !== null && answer === null)
      await link.store(keyOf('answer', id), await play(JSON.parse(job)));
  }

  const worker = new link.bullmq.Worker(link.queueName, take, {
    connection: link.redis,
    prefix: KEY_PREFIX,
    concurrency: threads,
    lockDuration: LOCK_MS,
    stalledInterval: STALLED_CHECK_MS,
    maxStalledCount: Number.MAX_SAFE_INTEGER,
  });
  const renew = (): Promise<unknown> => link.renew(worker).catch(() => {});
  worker
    .on('error', () => {})
    .on('active', renew)
    .on('completed', renew);
  tell(`Release ${link.release} plays the matches of ${address}, ${threads} at a time.`);
  repeat(RENEW_MS, signal, async () => {
    await renew();
    for (const other of await link.releasesOf('organiser'))
      if (other !== link.release) tell(`Refusing the matches of release ${other}.`);
  });

  if (!signal.aborted) await once(signal, 'abort');
  // With Redis away, a polite close would wait for it.
  worker.close(true).catch(() => {});
  link.redis.disconnect();
  await pool.close();
  close();
}
