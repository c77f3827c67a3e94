import { integerOption } from '@private/shell';
import { type Command, Option } from 'commander';
import type { Watch } from './watch.ts';

export interface WatchFlags {
  readonly watch?: boolean;
  readonly watchPort?: number;
}

export function addWatchOptions(command: Command): Command {
  return command
    .option('--watch', 'show it in a browser, at an address on this machine, until Ctrl-C')
    .addOption(
      new Option('--watch-port <n>', 'the TCP port of that address (default: a free one)')
        .argParser(integerOption(1, 0xffff))
        .implies({ watch: true }),
    );
}

/** Starts the viewer if the flags ask for it. */
export async function watchIfAsked(flags: WatchFlags, cycle?: number): Promise<Watch | undefined> {
  if (!flags.watch) return undefined;
  const { startWatch } = await import('./watch.ts');
  return startWatch(flags.watchPort, cycle);
}
