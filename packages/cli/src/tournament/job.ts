import { type BotOutcome, createWorld, encodeReplay, type Standing } from '@bw/server-core';
import type { BudgetFlags } from '../bots/budgets.ts';
import { launchBots } from '../bots/launch.ts';
import type { BotSpec } from '../bots/spec.ts';
import { generateMap, type MapRecipe } from '../maps/generate.ts';
import { playLineup } from '../match/play-lineup.ts';

/** All that a match depends on, as plain JSON. */
export interface Job {
  readonly recipe: MapRecipe;
  readonly cycles: number;
  readonly bots: readonly BotSpec[];
  readonly names: readonly string[];
  readonly budgets: BudgetFlags;
}

/** How it went, as plain JSON. */
export interface JobResult {
  readonly cycle: number;
  readonly hash: string;
  readonly standings: Standing[];
  readonly outcomes: Pick<BotOutcome, 'status' | 'cycle' | 'message'>[];
  /** The replay's file, in base 64. */
  readonly replay: string;
}

const MAX_MESSAGE_LENGTH = 1000;

export async function runJob({ recipe, cycles, bots, names, budgets }: Job): Promise<JobResult> {
  const world = createWorld({ terrain: generateMap(recipe, bots.length), cycles });
  const lineup = await launchBots(bots, budgets);
  const { replay, standings, outcomes } = await playLineup({ ...lineup, names }, { world });
  return {
    cycle: replay.lastCycle,
    hash: replay.hash,
    standings,
    outcomes: outcomes.map(({ status, cycle, message }) => {
      return { status, cycle, message: message?.slice(0, MAX_MESSAGE_LENGTH) };
    }),
    replay: Buffer.from(encodeReplay(replay)).toString('base64'),
  };
}
