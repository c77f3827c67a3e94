import type { Bot } from '@bw/server-core';
import { blaster } from './bots/blaster.ts';
import { champion } from './bots/champion.ts';
import { guard } from './bots/guard.ts';
import { idle } from './bots/idle.ts';
import { miner } from './bots/miner.ts';
import { raider } from './bots/raider.ts';

/** The name of a built-in bot. */
export type BotName = 'idle' | 'miner' | 'guard' | 'raider' | 'blaster' | 'champion';

/**
 * The built-in bots by name. Test a name that a user gave with {@link isBotName}.
 *
 * @group Built-in bots
 */
export const BOTS: Readonly<Record<BotName, Bot>> = {
  idle,
  miner,
  guard,
  raider,
  blaster,
  champion,
};

/**
 * Says whether a value is a key of {@link BOTS}. Unlike `in`, it says no to `"toString"`.
 *
 * @example
 * ```ts
 * import { isBotName } from '@bw/bots';
 *
 * console.log(isBotName('raider'), isBotName('toString')); // true false
 * ```
 *
 * @group Built-in bots
 */
export function isBotName(name: unknown): name is BotName {
  return typeof name === 'string' && Object.hasOwn(BOTS, name);
}
