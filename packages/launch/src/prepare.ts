import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkFunction, checkList, checkObject, checkOneOf, checkString } from '@private/checks';
import {
  type BotSnapshot,
  type BotSource,
  type BundledBot,
  type InPlaceBot,
  type Isolation,
  isOutside,
  type Lineup,
} from './bot.ts';
import { type Budgets, checkBudgets } from './budgets.ts';
import { isTypeScript } from './compile.ts';
import { compileCopy, takeCopy } from './copies.ts';
import { openHost, requireSandbox, STANDALONE } from './host.ts';
import { provideLibraries } from './libraries.ts';
import { startLineup } from './lineup.ts';
import { checkRunnable, locateBot } from './locate.ts';
import { snapshotBot } from './snapshot.ts';

/** Options of {@link prepareBots}. */
export interface LaunchOptions {
  /** Where modules and executables run. Outside the sandbox they have all your rights. Default: `'sandbox'`. */
  readonly isolation?: Isolation;
  /** Default: 5 seconds to connect and for each request, and 30 minutes in all. */
  readonly budgets?: Budgets;
  /** Gets the assembler's messages. They quote bots: escape them. Default: they are dropped. */
  readonly onDiagnostics?: (text: string) => void;
}

export const filesOf = (sources: readonly BotSource[]): string[] =>
  sources.flatMap((source) => ('path' in source ? source.path : []));

/** A copy of this is all links, so it runs in place and has room for the compiled module. */
function linkedModule(path: string): BundledBot {
  const real = realpathSync(path);
  return {
    kind: 'module',
    fingerprint: real,
    bundle: { main: basename(real), files: [] },
    home: dirname(real),
  };
}

async function prepare(
  source: BotSource,
  entrants: readonly string[],
  { isolation, onDiagnostics }: LaunchOptions,
): Promise<BotSnapshot | InPlaceBot> {
  if (source.kind === 'built-in') return source;
  const { path } = source;
  const trusted = isolation !== 'sandbox';
  const isInProcess = isolation === 'in-process' && source.kind === 'module';
  if (!trusted || isInProcess || !isOutside(source)) {
    const shownFolder = dirname(path) === '.' ? '' : join(dirname(path), sep);
    return snapshotBot(source, { trusted, entrants, onDiagnostics, shownFolder });
  }
  checkRunnable(source);
  return isTypeScript(path) ? linkedModule(path) : { kind: source.kind, path: resolve(path) };
}

/**
 * Reads and checks bots, and gives the function that starts them for a match.
 *
 * Each is a built-in name, a file or a folder, as for `bw play`. A bot that is copied, as for the
 * sandbox, has at most 2,000 files and 32 MiB.
 *
 * @group Starting bots
 * @throws As a rejection, a `TypeError` or `RangeError` that names the argument at fault, or an error
 * that says why a bot cannot play. The function that it gives rejects if the sandbox does not work here.
 * @example
 * ```ts
 * import { playLineup, prepareBots } from '@bw/launch';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = await prepareBots(['raider', 'idle'], { budgets: { thinkMs: 1000 } });
 * const terrain = generateTerrain({ seed: 1 });
 * const { standings } = await playLineup(await start(), { terrain, cycles: 4200 });
 * ```
 */
export async function prepareBots(
  bots: readonly string[],
  options: LaunchOptions = {},
): Promise<() => Promise<Lineup>> {
  const { isolation = 'sandbox', onDiagnostics = () => {} } = checkObject('options', options);
  checkOneOf('isolation', isolation, ['in-process', 'process', 'sandbox']);
  checkFunction('onDiagnostics', onDiagnostics);
  const setting = { isolation, budgets: checkBudgets(options.budgets) };
  const sources = checkList('bots', bots, checkString).map(locateBot);
  const names = sources.map(({ name }) => name);
  const ready: (BotSnapshot | InPlaceBot)[] = [];
  for (const source of sources)
    ready.push(await prepare(source, filesOf(sources), { isolation, onDiagnostics }));
  const bundled = names.filter((_, race) => 'bundle' in ready[race]);
  return async () => {
    if (bundled.length === 0) return startLineup(ready, names, setting);
    const { host, close } = await openHost(isolation === 'sandbox');
    try {
      if (isolation === 'sandbox') requireSandbox(host, bundled);
      const lineup = await startLineup(ready, names, { ...setting, host });
      return { ...lineup, close: () => lineup.close().finally(close) };
    } catch (error) {
      close();
      throw error;
    }
  };
}

/** Imports your own JavaScript or TypeScript files, which may use the libraries as a bot does. */
export async function importModules(paths: readonly string[]): Promise<void> {
  provideLibraries(STANDALONE);
  process.setSourceMapsEnabled(true);
  for (const path of paths) {
    const bot = isTypeScript(path) && linkedModule(path);
    // The host closes when the process ends.
    const file = bot
      ? await compileCopy(bot, takeCopy(bot, (await openHost(false)).host.scratch))
      : path;
    if (file instanceof Error) throw file;
    await import(pathToFileURL(file).href);
  }
}
