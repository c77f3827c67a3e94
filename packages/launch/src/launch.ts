// The bots of a single match, from the arguments of a command line.
import { resolve } from 'node:path';
import {
  type BotSnapshot,
  type BotSource,
  type InPlaceBot,
  type Isolation,
  isOutside,
  type Lineup,
} from './bot.ts';
import { type Budgets, checkBudgets } from './budgets.ts';
import { startLineup } from './lineup.ts';
import { checkRunnable, locateBot } from './locate.ts';

export interface LaunchOptions {
  readonly isolation: Isolation;
  readonly budgets: Budgets;
  readonly onDiagnostics: (text: string) => void;
}

export const filesOf = (sources: readonly BotSource[]): string[] =>
  sources.flatMap((source) => ('path' in source ? source.path : []));

async function prepare(
  source: BotSource,
  all: readonly BotSource[],
  { isolation, onDiagnostics }: LaunchOptions,
): Promise<BotSnapshot | InPlaceBot> {
  if (source.kind === 'built-in') return source;
  const runsInPlace =
    isolation === 'process' || (isolation === 'in-process' && source.kind === 'executable');
  if (isOutside(source) && runsInPlace) {
    checkRunnable(source);
    return { kind: source.kind, path: resolve(source.path) };
  }
  const { snapshotBot } = await import('./snapshot.ts');
  const isConfined = isolation === 'sandbox';
  const bot = await snapshotBot(source, {
    trusted: !isConfined,
    entrants: filesOf(all),
    onDiagnostics,
  });
  return isConfined && isOutside(bot) ? { ...bot, home: undefined } : bot;
}

/** Reads and checks the bots now, and gives the function that starts them. */
export async function prepareBots(
  args: readonly string[],
  options: LaunchOptions,
): Promise<() => Promise<Lineup>> {
  const sources = args.map(locateBot);
  const names = sources.map(({ name }) => name);
  const bots: (BotSnapshot | InPlaceBot)[] = [];
  for (const source of sources) bots.push(await prepare(source, sources, options));
  const setting = { isolation: options.isolation, budgets: checkBudgets(options.budgets) };
  const bundled = names.filter((_, race) => 'bundle' in bots[race]);
  if (bundled.length === 0) return () => startLineup(bots, names, setting);

  const { openHost, requireSandbox } = await import('./host.ts');
  // It closes when the process ends, which is when the one match has.
  const { host } = await openHost(options.isolation === 'sandbox');
  if (options.isolation === 'sandbox') requireSandbox(host, bundled);
  return () => startLineup(bots, names, { ...setting, host });
}
