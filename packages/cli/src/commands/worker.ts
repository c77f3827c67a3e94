import { print, safeText } from '@private/shell';
import type { Command } from 'commander';
import { interruptible } from '../match/interrupt.ts';
import { warn } from '../terminal/warn.ts';
import { queueOf, workersOption } from '../tournament/flags.ts';
import { asUsageError } from '../usage.ts';

interface WorkerFlags {
  readonly queue?: string | true;
  readonly workers?: number;
  readonly sandbox: boolean;
  readonly quiet?: boolean;
}

const EXAMPLES = `
Example:
  BW_QUEUE=redis://:PASSWORD@HOST:PORT bw worker`;

async function work(flags: WorkerFlags): Promise<void> {
  const queue = queueOf(flags.queue ?? true);
  const { runWorker } = await import('@bw/tournament/node');
  const onMatch = (names: readonly string[]): void => {
    if (!flags.quiet) print(`${safeText(names.join(' v '))}\n`);
  };
  await interruptible((signal) =>
    runWorker({ ...flags, queue, signal, onMatch, onNotice: warn }),
  ).catch(asUsageError);
  // A Redis that is away leaves the queue's library with timers that wait for it.
  process.exit();
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description("play a queue's matches until it is stopped")
    .option('--queue [url]', "the organiser's redis:// or rediss:// address (default: $BW_QUEUE)")
    .addOption(workersOption())
    .option('--no-sandbox', 'run modules and executables with your rights')
    .option('-q, --quiet', 'do not list the matches')
    .addHelpText('after', EXAMPLES)
    .action(work);
}
