// For @bw/cli alone: outside semver and the API reference. It loads no process, socket or thread.
export type { BotOutput, Isolation, Lineup } from './bots/bot.ts';
export { NO_OUTPUT } from './bots/capture.ts';
export { prepareBots } from './bots/launch.ts';
export { playLineup } from './bots/lineup.ts';
export { BOT_HELP } from './bots/locate.ts';
export { provideLibraries } from './bots/provided.ts';
export { describeSettings, resultsAsCsv, resultsAsJson } from './contest/summary.ts';
export { MOST_WORKERS } from './limits.ts';
export { generateMap, MAP_STYLES, type MapRecipe, USUAL_RECIPE } from './play/maps.ts';
