import { BOTS } from '@bw/bots';
import type { Bot } from '@bw/server-core';
import { UserError } from '@private/shell';
import type { Lineup } from '../match/lineup.ts';
import { packedProgramBot } from './program-bot.ts';
import type { BotSpec } from './spec.ts';

export interface LaunchOptions {
  /** Ctrl-C, which ends any wait for a bot to start. */
  readonly signal?: AbortSignal;
}

function launchBot(spec: BotSpec): Bot {
  if (spec.kind === 'built-in') return BOTS[spec.name];
  if (spec.kind === 'program') return packedProgramBot(spec.object);
  throw new UserError(`cannot run ${spec.name}: only built-in bots and R42 programs can play`);
}

/** Starts one bot for each seat, in order. */
export async function launchBots(
  specs: readonly BotSpec[],
  _options: LaunchOptions = {},
): Promise<Lineup> {
  return {
    names: specs.map(({ name }) => name),
    bots: specs.map(launchBot),
    close: async () => specs.map(() => ({ text: '', omittedBytes: 0 })),
  };
}
