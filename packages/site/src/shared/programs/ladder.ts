import { BOTS, type BotName, isBotName } from '@bw/bots';
import { keysOf } from '../fields.ts';
import { readStored, store } from '../storage.ts';

/** From the weakest to the strongest. */
export const BOT_NAMES: readonly BotName[] = keysOf(BOTS);

const ENTRY = 'opponent';

/** The bot that the visitor last fought, or else the weakest. */
export function lastOpponent(): BotName {
  const name = readStored(ENTRY);
  return isBotName(name) ? name : BOT_NAMES[0];
}

export function rememberOpponent(name: BotName): void {
  store(ENTRY, name);
}
