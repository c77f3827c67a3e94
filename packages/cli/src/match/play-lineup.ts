import { type MatchOptions, type MatchResult, playMatch } from '@bw/server-core';
import type { BotOutput, Lineup } from './lineup.ts';

export interface PlayedMatch extends MatchResult {
  readonly outputs: readonly BotOutput[];
}

/** Plays a match, and closes the lineup whatever happens. */
export async function playLineup(
  lineup: Lineup,
  options: Omit<MatchOptions, 'bots' | 'names' | 'pace'>,
): Promise<PlayedMatch> {
  const { names, bots, pace } = lineup;
  const result = await playMatch({ ...options, names, bots, pace }).catch(async (error) => {
    await lineup.close();
    throw error;
  });
  return { ...result, outputs: await lineup.close() };
}
