import { Piscina } from 'piscina';
import type { Job, JobResult } from './job.ts';

export interface PoolWork<Task> {
  readonly tasks: readonly Task[];
  readonly workers: number;
  readonly signal: AbortSignal;
  jobOf(task: Task): Job;
  /** If it throws, the pool stops. It is not called once `signal` is aborted. */
  onResult(task: Task, result: JobResult): void;
}

/** Runs each task's job in a worker thread, until all are done or `signal` is aborted. */
export async function runPool<Task>(work: PoolWork<Task>): Promise<void> {
  const { tasks, signal } = work;
  const threads = Math.min(work.workers, tasks.length);
  if (threads === 0 || signal.aborted) return;
  const pool = new Piscina<Job, JobResult>({
    filename: new URL('./tournament-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A worker that blocks while it waits could not finish clearing up after its last bots.
    atomics: 'disabled',
  });
  const waiting = tasks.values();
  async function lane(): Promise<void> {
    for (const task of waiting) {
      const result = await pool.run(work.jobOf(task));
      // Ctrl-C may have reached the bots too, and must not count as their failure.
      if (signal.aborted) return;
      work.onResult(task, result);
    }
  }
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  try {
    await Promise.race([Promise.all(Array.from({ length: threads }, lane)), aborted]);
  } finally {
    await pool.destroy();
  }
}
