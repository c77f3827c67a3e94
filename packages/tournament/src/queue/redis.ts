// What the organiser and the workers of a queue share.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { BotSnapshot, BundledBot } from '@bw/launch/internal';
import { BOT_RUNNER, sha256 } from '@bw/launch/internal';
import { checkString } from '@private/checks';
import { errorCode, explainError } from '@private/shell';
import type { QueueBase } from 'bullmq';
import type { Redis } from 'ioredis';
import manifest from '../../package.json' with { type: 'json' };
import type { Job, JobResult } from '../play/job.ts';

export const KEY_PREFIX = 'bw';
/** What nobody has asked for since then is dropped from Redis. */
export const KEPT_SECONDS: number = 24 * 60 * 60;
const RECONNECT_MS = 500;

/** A bundle is stored once, and the jobs name it by its fingerprint. */
export type QueuedBot = Exclude<BotSnapshot, BundledBot> | Pick<BundledBot, 'kind' | 'fingerprint'>;
export type QueuedJob = Omit<Job, 'bots'> & { readonly bots: readonly QueuedBot[] };

/** What a worker leaves for the organiser. */
export type Answer = JobResult | { readonly error: string };

/** BullMQ keeps what it is given for ever, so it gets only ids. The rest is in keys that expire. */
export const keyOf = (kind: 'bundle' | 'job' | 'answer', id: string): string =>
  `${KEY_PREFIX}:${kind}:${id}`;

type Role = 'organiser' | 'worker';

export interface QueueLink {
  readonly bullmq: typeof import('bullmq');
  readonly redis: Redis;
  /** Each release has a queue of its own, so no worker can take another's matches. */
  readonly queueName: string;
  /** The releases of those who are connected in that role. */
  releasesOf(role: Role): Promise<string[]>;
  readonly release: string;
  store(key: string, value: unknown): Promise<unknown>;
  /** Gives a day more to BullMQ's own keys: the queue's, and those of these jobs. */
  renew(queue: QueueBase, ids?: readonly string[]): Promise<unknown>;
}

/** The runner holds the engine and the built-in bots, so it tells apart builds of one version. */
function thisRelease(): string {
  return `${manifest.version}+${sha256(readFileSync(BOT_RUNNER)).slice(0, 8)}`;
}

/** The address is never quoted whole, since it may hold a password. */
export function checkQueue(address: string): URL {
  const url = URL.canParse(checkString('queue', address)) ? new URL(address) : undefined;
  if (url?.hostname && /^rediss?:$/.test(url.protocol)) return url;
  throw new RangeError('queue must be an address such as redis://HOST:PORT');
}

async function loadLibraries(): Promise<[typeof import('bullmq'), typeof import('ioredis')]> {
  try {
    return await Promise.all([import('bullmq'), import('ioredis')]);
  } catch (error) {
    if (!errorCode(error)?.endsWith('MODULE_NOT_FOUND')) throw error;
    throw new Error(
      'a queue needs two more packages: npm install bullmq@6 ioredis@6 (with -g if bw is global)',
    );
  }
}

/** The first connection must work. After that, Redis is waited for however long it is away. */
export async function connectQueue(
  address: string,
  role: Role,
  onNotice: (message: string) => void,
): Promise<QueueLink> {
  const { host, href } = checkQueue(address);
  const [bullmq, { Redis }] = await loadLibraries();
  const release = thisRelease();
  // ioredis uses TLS only if the scheme is in lower case, as it is in `href`.
  const redis = new Redis(href, {
    lazyConnect: true,
    connectionName: `bw-${role}@${release}`,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let cause: unknown;
  redis.on('error', (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new Error(`cannot reach Redis at ${host}: ${explainError(cause ?? error)}`);
  }
  let isAway = false;
  redis.on('reconnecting', () => {
    if (!isAway) onNotice(`Redis at ${host} has gone: waiting for it.`);
    isAway = true;
  });
  redis.on('ready', () => {
    if (isAway) onNotice('Redis is back.');
    isAway = false;
  });
  async function releasesOf(wanted: Role): Promise<string[]> {
    // It only serves notices, and a hosted Redis may forbid it.
    const clients = String(await redis.client('LIST').catch(() => ''));
    const names = clients.matchAll(new RegExp(` name=bw-${wanted}@(\\S+)`, 'g'));
    return [...new Set([...names].map(([, each]) => each))];
  }
  return {
    bullmq,
    redis,
    queueName: `matches-${release}`,
    release,
    releasesOf,
    store: (key, value) => redis.set(key, JSON.stringify(value), 'EX', KEPT_SECONDS),
    renew(queue, ids = []) {
      // That one is a timer, with a short life of its own.
      const { 'stalled-check': _, ...own } = queue.keys;
      const keys = [...Object.values(own), ...ids.map(queue.toKey)];
      return redis.pipeline(keys.map((key) => ['expire', key, KEPT_SECONDS])).exec();
    },
  };
}

/** Calls `work` until `signal` is aborted, with a pause after each call. Its errors are dropped. */
export async function repeat(
  pauseMs: number,
  signal: AbortSignal,
  work: () => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    await work().catch(() => {});
    await setTimeout(pauseMs, undefined, { signal }).catch(() => {});
  }
}

/** The same message is passed on only once. */
export function withoutRepeats(onNotice: (message: string) => void): (message: string) => void {
  const told = new Set<string>();
  return (message) => {
    if (!told.has(message)) onNotice(message);
    told.add(message);
  };
}
