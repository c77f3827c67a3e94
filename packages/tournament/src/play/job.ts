// A match as a piece of work, which a thread or another machine can do.
import { once } from 'node:events';

import type { BotOutput, Budgets, Isolation } from '@bw/launch';
import type { BotSnapshot } from '@bw/launch/internal';
import type { BotOutcome, Standing } from '@bw/server-core';
import type { MapRecipe } from './maps.ts';

/** All that a match depends on, as plain JSON. It is not a stored format. */
export interface Job {
  /** A recipe, or a map's file in base 64. */
  readonly map: MapRecipe | string;
  readonly cycles: number;
  readonly remoteWrites: boolean;
  readonly bots: readonly BotSnapshot[];
  readonly names: readonly string[];
  readonly budgets: Required<Budgets>;
  readonly isolation: Isolation;
  readonly keepsReplay: boolean;
}

/** How it went, as plain JSON. */
export interface JobResult {
  readonly cycle: number;
  readonly hash: string;
  readonly standings: Standing[];
  readonly outcomes: Pick<BotOutcome, 'status' | 'cycle' | 'message'>[];
  readonly outputs: readonly BotOutput[];
  /** How it was really run. A worker may be stricter than its job. */
  readonly isolation: Isolation | 'not-needed';
  /** The replay's file, in base 64. It is empty unless the job keeps it. */
  readonly replay: string;
}

/** The local pool, or a queue. */
export interface Runner {
  /** How many jobs to give it at once. */
  readonly capacity: number;
  run(job: Job): Promise<JobResult>;
  close(): Promise<void>;
}

export interface Batch<Task> {
  readonly tasks: Iterable<Task>;
  readonly signal: AbortSignal;
  jobOf(task: Task): Job;
  /** If it throws, the batch stops. It is not called once `signal` is aborted. */
  onResult(task: Task, result: JobResult): void;
}

/** Runs each task's job, until all are done or `signal` is aborted. */
export async function runBatch<Task>(runner: Runner, batch: Batch<Task>): Promise<void> {
  const over = new AbortController();
  const signal = AbortSignal.any([batch.signal, over.signal]);
  const waiting = [...batch.tasks].values();
  async function lane(): Promise<void> {
    for (const task of waiting) {
      const result = await runner.run(batch.jobOf(task));
      // Ctrl-C may have reached the bots too, and must not count as their failure.
      if (signal.aborted) return;
      batch.onResult(task, result);
    }
  }
  if (signal.aborted) return;
  const lanes = Promise.all(Array.from({ length: runner.capacity }, lane));
  await Promise.race([lanes, once(signal, 'abort')]).finally(() => over.abort());
}
