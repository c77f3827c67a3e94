import { print, safeText } from '@private/shell';
import type { Command } from 'commander';
import { interruptible } from '../match/interrupt.ts';
import { warn, workersOption } from '../tournament/flags.ts';
import { asUsageError } from '../usage.ts';

interface WorkerFlags {
  readonly queue: string;
  readonly workers?: number;
  readonly sandbox: boolean;
  readonly quiet?: boolean;
}

const EXAMPLES = `
Example:
  bw worker --queue redis://:PASSWORD@HOST:PORT`;

async function work(flags: WorkerFlags): Promise<void> {
  const { runWorker } = await import('@bw/tournament/node');
  const onMatch = (names: readonly string[]): void => {
    if (!flags.quiet) print(`${safeText(names.join(' v '))}\n`);
  };
  await interruptible((signal) => runWorker({ ...flags, signal, onMatch, onNotice: warn })).catch(
    asUsageError,
  );
  // A Redis that is away leaves the queue's library with timers that wait for it.
  process.exit();
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description("play a queue's matches until it is stopped")
    .requiredOption('--queue <url>', 'the redis:// address that the organiser gives to --queue')
    .addOption(workersOption())
    .option('--no-sandbox', 'run modules and executables with your rights')
    .option('-q, --quiet', 'do not list the matches')
    .addHelpText('after', EXAMPLES)
    .action(work);
}
