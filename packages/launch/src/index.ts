/**
 * Starts the bots of Bubble World on Node, in any language: in a sandbox, in a process of their own,
 * or in this thread.
 *
 * @module
 */
export type { BotOutput, Isolation, Lineup } from './bot.ts';
export type { Budgets } from './budgets.ts';
export { playLineup } from './lineup.ts';
export { type LaunchOptions, prepareBots } from './prepare.ts';
