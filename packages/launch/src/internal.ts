// For the other @bw packages alone: outside semver and the API reference.
export { BOT_KINDS, isOutside } from './bot.ts';
export { checkBudgets } from './budgets.ts';
export { BOT_RUNNER } from './built-files.ts';
export { NO_OUTPUT } from './capture.ts';
export { openHost, requireSandbox } from './host.ts';
export { filesOf } from './launch.ts';
export { startLineup } from './lineup.ts';
export { BOT_HELP, locateBot } from './locate.ts';
export { provideLibraries } from './provided.ts';
export { changedFiles, fingerprintOf, sha256, snapshotBot } from './snapshot.ts';
