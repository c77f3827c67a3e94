import type { BotName } from '@bw/bots';
import type { Replay, World } from '@bw/server-core';
import type { Choices } from './choices.ts';

/** What the worker can be asked for. */
export type Job =
  | { readonly type: 'play'; readonly choices: Choices }
  | { readonly type: 'fork'; readonly world: World; readonly bots: readonly BotName[] }
  | { readonly type: 'open'; readonly file: File };

/** It answers with longer and longer replays and then a hash, unless there is a problem. */
export type News =
  | { readonly type: 'replay'; readonly replay: Replay; readonly live: boolean }
  | { readonly type: 'done'; readonly hash: string }
  | { readonly type: 'problem'; readonly message: string };

/** Runs a job in a worker of its own, and gives the means to stop it. */
export function startJob(job: Job, listener: (news: News) => void): () => void {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  function stop(): void {
    worker.onmessage = null;
    worker.terminate();
  }
  function hear(news: News): void {
    if (news.type !== 'replay') stop();
    listener(news);
  }
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () =>
    hear({ type: 'problem', message: 'The match could not be started. Try reloading the page.' });
  worker.postMessage(job);
  return stop;
}
