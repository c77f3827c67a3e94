// The organiser's end of a queue. The folder is the truth: whatever Redis loses is sent again.

import type { Bundle } from '@bw/launch';
import { sha256 } from '@bw/launch/internal';
import { explainError } from '@private/shell';
import type { Job, JobResult, Runner } from '../play/job.ts';
import {
  bundleKey,
  connectQueue,
  KEPT_SECONDS,
  KEY_PREFIX,
  type QueuedJob,
  repeat,
  withoutRepeats,
} from './redis.ts';

/** Jobs on offer at once, and so the most workers that one organiser keeps busy. */
const WINDOW = 256;
const COLLECT_MS = 50;
const RESEND_MS = 3000;
const JOB_OPTIONS = {
  attempts: 3,
  backoff: 1000,
  removeOnComplete: { age: KEPT_SECONDS },
  removeOnFail: { age: KEPT_SECONDS },
};

interface Offer {
  readonly data: QueuedJob;
  readonly result: Promise<JobResult>;
  resolve(result: JobResult): void;
  reject(error: Error): void;
  isSent: boolean;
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
  return { data, result, ...settlers, isSent: false };
}

export async function openQueue(
  address: string,
  onNotice: (message: string) => void,
): Promise<Runner> {
  const link = await connectQueue(address, 'organiser', onNotice);
  const { redis, release } = link;
  const queue = new link.bullmq.Queue<QueuedJob, JobResult>(link.queueName, {
    connection: redis,
    prefix: KEY_PREFIX,
  });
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
      const key = bundleKey(fingerprint);
      const isUsed = bots.some((bot) => 'fingerprint' in bot && bot.fingerprint === fingerprint);
      if (isUsed && (await redis.expire(key, KEPT_SECONDS)) === 0)
        await redis.set(key, JSON.stringify(bundle), 'EX', KEPT_SECONDS);
    }
    // A job that is there already is left as it is.
    await queue.addBulk(
      entries.map(([jobId, { data }]) => ({
        name: 'match',
        data,
        opts: { ...JOB_OPTIONS, jobId },
      })),
    );
    for (const [, offer] of entries) offer.isSent = true;
  }

  async function collect(): Promise<void> {
    for (const id of await queue.getRanges(['completed', 'failed'], 0, -1)) {
      const offer = offers.get(id);
      const job = offer && (await queue.getJob(id));
      if (!offer || !job) continue;
      await job.remove();
      offers.delete(id);
      if (job.returnvalue) offer.resolve(job.returnvalue);
      else offer.reject(new Error(job.failedReason));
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
    await send([...offers].filter(([, { isSent }]) => isDue || !isSent));
    await collect();
    if (!isDue) return;
    resentAt = performance.now();
    await tellOfWorkers();
  }

  let isClosed = false;
  const stop = repeat(COLLECT_MS, () =>
    exchange().catch((error) => {
      if (!isClosed) tell(`Redis answers: ${explainError(error)}. Trying again.`);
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
      isClosed = true;
      stop();
      redis.disconnect();
    },
  };
}
