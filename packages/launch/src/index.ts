/**
 * Starts the bots of Bubble World on Node, in any language: in this thread, in a process of their own,
 * or in a sandbox.
 *
 * @module
 */
export type {
  BotFile,
  BotOutput,
  BotSnapshot,
  BotSource,
  BuiltInBot,
  Bundle,
  BundledBot,
  Isolation,
  Lineup,
} from './bot.ts';
export type { Budgets } from './budgets.ts';
export { type Host, openHost, requireSandbox } from './host.ts';
export { type LaunchOptions, prepareBots } from './launch.ts';
export { playLineup, startLineup } from './lineup.ts';
export { locateBot } from './locate.ts';
export { type SnapshotOptions, snapshotBot } from './snapshot.ts';
