import { exitCodeOf } from '@private/shell';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs work that stops tidily when `signal` is aborted by Ctrl-C or the like, and sets the exit code
 * that the signal would have. A second signal exits at once, through the `exit` handlers.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = (name: (typeof SIGNALS)[number]): void => {
    process.exitCode = exitCodeOf(name);
    if (controller.signal.aborted) process.exit();
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
