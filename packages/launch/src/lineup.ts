import { BOTS } from '@bw/bots';
import { type MatchOptions, type MatchResult, playMatch } from '@bw/server-core';
import type { BotOutput, BotSnapshot, InPlaceBot, Isolation, LaunchedBot, Lineup } from './bot.ts';
import type { Budgets } from './budgets.ts';
import { NO_OUTPUT } from './capture.ts';
import type { Host } from './host.ts';
import { packedProgramBot } from './program-bot.ts';

export interface Setting {
  readonly isolation: Isolation;
  readonly budgets: Required<Budgets>;
  /** Only bundled bots need one. */
  readonly host?: Host;
}

// Processes and sockets are loaded only for the bots that need them.
async function launchBot(
  bot: BotSnapshot | InPlaceBot,
  name: string,
  { host, ...setting }: Setting,
): Promise<LaunchedBot> {
  if (bot.kind === 'built-in') return { bot: BOTS[bot.name] };
  if (bot.kind === 'program') return { bot: packedProgramBot(bot.object) };
  if ('path' in bot) return (await import('./outside-bot.ts')).launchOutside(bot, setting.budgets);
  const { launchBundled } = await import('./bundled-bot.ts');
  return launchBundled(bot, name, { ...setting, host: host as Host });
}

/** Starts one bot for each seat, in order. It is the match that waits for them to connect. */
export async function startLineup(
  bots: readonly (BotSnapshot | InPlaceBot)[],
  names: readonly string[],
  setting: Setting,
): Promise<Lineup> {
  const launched: LaunchedBot[] = [];
  const killAll = (): void => {
    for (const { kill } of launched) kill?.();
  };
  const close = (): Promise<BotOutput[]> =>
    Promise.all(launched.map((bot) => bot.close?.() ?? NO_OUTPUT)).finally(() =>
      process.off('exit', killAll),
    );
  process.on('exit', killAll);
  try {
    for (const [race, bot] of bots.entries())
      launched.push(await launchBot(bot, names[race], setting));
  } catch (error) {
    await close();
    throw error;
  }
  return { names, bots: launched.map(({ bot }) => bot), close };
}

/** Plays a match, and closes the lineup whatever happens. */
export async function playLineup(
  lineup: Lineup,
  options: Omit<MatchOptions, 'bots' | 'names' | 'pace'>,
): Promise<MatchResult & { readonly outputs: readonly BotOutput[] }> {
  const { names, bots, pace } = lineup;
  const result = await playMatch({ ...options, names, bots, pace }).catch(async (error) => {
    await lineup.close();
    throw error;
  });
  return { ...result, outputs: await lineup.close() };
}
