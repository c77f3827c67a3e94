import { BOTS } from '@bw/bots';
import { type MatchOptions, type MatchResult, playMatch } from '@bw/server-core';
import { checkFunction, checkObject } from '@private/checks';
import type { BotOutput, BotSnapshot, InPlaceBot, LaunchedBot, Lineup } from './bot.ts';
import { launchBundled, type Setting } from './bundled-bot.ts';
import { NO_OUTPUT } from './capture.ts';
import { launchOutside } from './outside-bot.ts';
import { packedProgramBot } from './program-bot.ts';

async function launchBot(
  bot: BotSnapshot | InPlaceBot,
  name: string,
  setting: Setting,
): Promise<LaunchedBot> {
  if (bot.kind === 'built-in') return { bot: BOTS[bot.name] };
  if (bot.kind === 'program') return { bot: packedProgramBot(bot.object) };
  if ('path' in bot) return launchOutside(bot, setting.budgets);
  return launchBundled(bot, name, setting as Required<Setting>);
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

/**
 * Plays a match as `playMatch` does, adds what each bot printed, and closes the lineup whatever happens.
 *
 * @group Starting bots
 * @throws As a rejection, what `playMatch` does.
 * @example
 * ```ts
 * import { playLineup, prepareBots } from '@bw/launch';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = await prepareBots(['raider', 'idle']);
 * const { outputs } = await playLineup(await start(), { terrain: generateTerrain({ seed: 1 }), cycles: 42 });
 * ```
 */
export async function playLineup(
  lineup: Lineup,
  options: Omit<MatchOptions, 'bots' | 'names' | 'pace'>,
): Promise<MatchResult & { readonly outputs: readonly BotOutput[] }> {
  const { names, bots, pace } = checkObject('lineup', lineup);
  checkFunction('lineup.close', lineup.close);
  const result = await playMatch({ ...options, names, bots, pace }).catch(async (error) => {
    await lineup.close();
    throw error;
  });
  return { ...result, outputs: await lineup.close() };
}
