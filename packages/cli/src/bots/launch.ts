import { BOTS } from '@bw/bots';
import type { BotOutput, Lineup } from '../match/lineup.ts';
import { type BudgetFlags, budgetsOf } from './budgets.ts';
import { NO_OUTPUT } from './capture.ts';
import type { LaunchedBot } from './outside-bot.ts';
import { packedProgramBot } from './program-bot.ts';
import type { BotSpec } from './spec.ts';

async function launchBot(spec: BotSpec, budgets: BudgetFlags): Promise<LaunchedBot> {
  if (spec.kind === 'built-in') return { bot: BOTS[spec.name] };
  if (spec.kind === 'program') return { bot: packedProgramBot(spec.object) };
  const { launchOutside } = await import('./outside-bot.ts');
  return launchOutside(spec, budgetsOf(budgets));
}

/** Starts one bot for each seat, in order. It is the match that waits for them to connect. */
export async function launchBots(
  specs: readonly BotSpec[],
  budgets: BudgetFlags = {},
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
    for (const spec of specs) launched.push(await launchBot(spec, budgets));
  } catch (error) {
    await close();
    throw error;
  }
  return { names: specs.map(({ name }) => name), bots: launched.map(({ bot }) => bot), close };
}
