// The organiser's end of a queue. The folder is the truth: whatever Redis loses is sent again.
import { setTimeout } from 'node:timers/promises';
import { type Bundle, sha256 } from '@bw/launch/internal';
import { explainError } from '@private/shell';
import type { Job, JobResult, Runner } from '../play/job.ts';
import {
  type Answer,
  connectQueue,
  KEPT_SECONDS,
  KEY_PREFIX,
  keyOf,
  type QueuedJob,
  repeat,
  withoutRepeats,
} from './redis.ts';

/** Jobs on offer at once, and so the most workers that one organiser keeps busy. */
const WINDOW = 256;
const COLLECT_MS = 50;
const RESEND_MS = 3000;
/** An answer that a worker left for an earlier command can use up only one of these. */
const TRIES = 3;
const FAREWELL_MS = 1000;

interface Offer {
  readonly data: QueuedJob;
  readonly result: Promise<JobResult>;
  resolve(result: JobResult): void;
  reject(error: Error): void;
  isSent: boolean;
  failures: number;
}

function queued(job: Job): QueuedJob {
  const bots = job.bots.map((bot) =>
    'bundle' in bot ? { kind: bot.kind, fingerprint: bot.fingerprint } : bot,
  );
  return { ...job, bots };
}

function offerOf(data: QueuedJob): Offer {
  let settlers!: Pick<Offer, 'resolve' | 'reject'>;
  const result = new Promise<JobResult>((resolve, reject) => {
    settlers = { resolve, reject };
  });
  return { data, result, ...settlers, isSent: false, failures: 0 };
}

export async function openQueue(
  address: string,
  onNotice: (message: string) => void,
): Promise<Runner> {
  const link = await connectQueue(address, 'organiser', onNotice);
  const { redis, release } = link;
  const queue = new link.bullmq.Queue(link.queueName, { connection: redis, prefix: KEY_PREFIX });
  queue.on('error', () => {});
  const tell = withoutRepeats(onNotice);
  /** By an id that follows from the job, so that a command started again finds its results. */
  const offers = new Map<string, Offer>();
  const bundles = new Map<string, Bundle>();
  let resentAt = performance.now();

  async function send(entries: readonly [string, Offer][]): Promise<void> {
    if (entries.length === 0) return;
    const bots = entries.flatMap(([, { data }]) => data.bots);
    for (const [fingerprint, bundle] of bundles) {
      const key = keyOf('bundle', fingerprint);
      const isUsed = bots.some((bot) => 'fingerprint' in bot && bot.fingerprint === fingerprint);
      if (isUsed && (await redis.expire(key, KEPT_SECONDS)) === 0) await link.store(key, bundle);
    }
    await Promise.all(entries.map(([id, { data }]) => link.store(keyOf('job', id), data)));
    const ids = entries.map(([id]) => id);
    const opts = { removeOnComplete: true, removeOnFail: true };
    // A job that is there already is left as it is.
    await queue.addBulk(
      ids.map((jobId) => ({ name: 'match', data: {}, opts: { ...opts, jobId } })),
    );
    await link.renew(queue, ids);
    for (const [, offer] of entries) offer.isSent = true;
  }

  async function collect(): Promise<void> {
    const entries = [...offers];
    const answers = await redis.mget(entries.map(([id]) => keyOf('answer', id)));
    for (const [index, [id, offer]] of entries.entries()) {
      const answer: Answer | null = JSON.parse(answers[index] ?? 'null');
      if (answer === null) continue;
      await redis.del(keyOf('job', id), keyOf('answer', id));
      if ('error' in answer && ++offer.failures < TRIES) continue;
      offers.delete(id);
      if ('error' in answer) offer.reject(new Error(answer.error));
      else offer.resolve(answer);
    }
  }

  async function tellOfWorkers(): Promise<void> {
    const releases = await link.releasesOf('worker');
    for (const other of releases.filter((each) => each !== release))
      tell(`A worker of release ${other} refuses these matches, which are of release ${release}.`);
    if (!releases.includes(release)) tell('Waiting for a worker: start bw worker on this queue.');
  }

  async function exchange(): Promise<void> {
    if (offers.size === 0) return;
    const isDue = performance.now() - resentAt > RESEND_MS;
    await collect();
    await send([...offers].filter(([, { isSent }]) => isDue || !isSent));
    if (!isDue) return;
    resentAt = performance.now();
    await tellOfWorkers();
  }

  const closing = new AbortController();
  repeat(COLLECT_MS, closing.signal, () =>
    exchange().catch((error) => {
      if (!closing.signal.aborted) tell(`Redis answers: ${explainError(error)}. Trying again.`);
    }),
  );
  return {
    capacity: WINDOW,
    run(job: Job): Promise<JobResult> {
      for (const bot of job.bots) if ('bundle' in bot) bundles.set(bot.fingerprint, bot.bundle);
      const data = queued(job);
      const id = sha256(JSON.stringify(data));
      const offer = offers.get(id) ?? offerOf(data);
      offers.set(id, offer);
      return offer.result;
    },
    async close(): Promise<void> {
      closing.abort();
      // Workers skip a job whose key has gone. If Redis is away, the keys expire.
      const keys = [...offers.keys()].map((id) => keyOf('job', id));
      const cleared = Promise.allSettled([link.renew(queue), ...keys.map((key) => redis.del(key))]);
      await Promise.race([cleared, setTimeout(FAREWELL_MS, undefined, { ref: false })]);
      redis.disconnect();
    },
  };
}
