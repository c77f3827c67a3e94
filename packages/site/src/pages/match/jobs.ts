import type { Replay, Standing } from '@bw/server-core';
import type { Choices, Programs } from './choices.ts';

/** What the worker can be asked for. */
export interface Job {
  readonly choices: Choices;
  readonly programs: Programs;
  /** The replay to start from, in place of a generated map. */
  readonly file?: File;
}

export interface Result {
  readonly hash: string;
  readonly standings: readonly Standing[];
  /** A sentence for each bot that stopped early, or that could not be given its memory. */
  readonly remarks: readonly string[];
}

/** It answers with longer and longer replays and then a result, unless there is a problem. */
export type News =
  | { readonly type: 'replay'; readonly replay: Replay; readonly live: boolean }
  | { readonly type: 'done'; readonly result: Result }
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
