// For the other @bw packages alone: outside semver and the API reference.
export * from './bot.ts';
export { checkBudgets } from './budgets.ts';
export { NO_OUTPUT } from './capture.ts';
export { BOT_RUNNER, type Host, openHost, requireSandbox } from './host.ts';
export { startLineup } from './lineup.ts';
export { BOT_HELP, locateBot } from './locate.ts';
export { isTournament, isWithin, placeOf } from './own-files.ts';
export { filesOf, importModules } from './prepare.ts';
export { readProgram } from './program-bot.ts';
export { changedFiles, fingerprintOf, sha256, snapshotBot } from './snapshot.ts';
