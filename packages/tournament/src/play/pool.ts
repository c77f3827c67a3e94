import { availableParallelism } from 'node:os';
import type { Host } from '@bw/launch/internal';
import { checkInteger } from '@private/checks';
import { Piscina } from 'piscina';
import { MATCH_WORKER } from '../built-files.ts';
import { MOST_WORKERS } from '../limits.ts';
import type { Job, JobResult, Runner } from './job.ts';

export function checkWorkers(workers: number = availableParallelism()): number {
  return checkInteger('workers', workers, 1, MOST_WORKERS);
}

/** Plays jobs in threads of this process, which start with the first of them. */
export function openPool(threads: number, host?: Host): Runner {
  const pool = new Piscina<{ job: Job; host?: Host }, JobResult>({
    filename: MATCH_WORKER,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: Infinity,
    // The program's own flags, such as --input-type, may mean nothing to a thread.
    execArgv: [],
    // A worker that blocks while it waits could not finish clearing up after its last bots.
    atomics: 'disabled',
  });
  // A timer that a bot left behind may end a thread between two jobs, which harms neither.
  pool.on('error', () => {});
  let isClosed = false;
  async function run(job: Job): Promise<JobResult> {
    try {
      return await pool.run({ job, host });
    } catch (error) {
      if (isClosed || job.isolation !== 'in-process') throw error;
      // A module has taken its thread down. In a process it plays the same, and harms only itself.
      return run({ ...job, isolation: 'process' });
    }
  }
  return {
    // One waits behind each thread, which so does not idle while a result is saved.
    capacity: 2 * threads,
    run,
    close(): Promise<void> {
      isClosed = true;
      return pool.destroy();
    },
  };
}
