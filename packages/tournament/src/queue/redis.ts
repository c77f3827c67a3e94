// What the organiser and the workers of a queue share.
import { readFileSync } from 'node:fs';
import type { BotSnapshot, BundledBot } from '@bw/launch';
import { BOT_RUNNER, sha256 } from '@bw/launch/internal';
import { checkString } from '@private/checks';
import { errorCode, explainError } from '@private/shell';
import type { Redis } from 'ioredis';
import manifest from '../../package.json' with { type: 'json' };
import type { Job } from '../play/job.ts';

export const KEY_PREFIX = 'bw';
/** What nobody has asked for since then is dropped from Redis. */
export const KEPT_SECONDS: number = 24 * 60 * 60;
const RECONNECT_MS = 500;

/** A bundle is stored once, and the jobs name it by its fingerprint. */
export interface QueuedJob extends Omit<Job, 'bots'> {
  readonly bots: readonly (
    | Exclude<BotSnapshot, BundledBot>
    | Pick<BundledBot, 'kind' | 'fingerprint'>
  )[];
}

export const bundleKey = (fingerprint: string): string => `${KEY_PREFIX}:bundle:${fingerprint}`;

export type Role = 'organiser' | 'worker';

export interface QueueLink {
  readonly bullmq: typeof import('bullmq');
  readonly redis: Redis;
  /** Each release has a queue of its own, so no worker can take another's matches. */
  readonly queueName: string;
  /** The releases of those who are connected in that role. */
  releasesOf(role: Role): Promise<string[]>;
  readonly release: string;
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
    throw new Error('a queue needs two optional packages: npm install bullmq ioredis');
  }
}

/** The first connection must work. After that, Redis is waited for however long it is away. */
export async function connectQueue(
  address: string,
  role: Role,
  onNotice: (message: string) => void,
): Promise<QueueLink> {
  const { host } = checkQueue(address);
  const [bullmq, { Redis }] = await loadLibraries();
  const release = thisRelease();
  const redis = new Redis(address, {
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
  return { bullmq, redis, queueName: `matches-${release}`, release, releasesOf };
}

/** Calls `work` again and again, with a pause after each call. What it throws waits for the next. */
export function repeat(pauseMs: number, work: () => Promise<void>): () => void {
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  async function turn(): Promise<void> {
    await work().catch(() => {});
    if (!isStopped) timer = setTimeout(turn, pauseMs);
  }
  turn();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

/** The same message is passed on only once. */
export function withoutRepeats(onNotice: (message: string) => void): (message: string) => void {
  const told = new Set<string>();
  return (message) => {
    if (!told.has(message)) onNotice(message);
    told.add(message);
  };
}
