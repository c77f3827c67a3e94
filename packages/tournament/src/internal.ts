// For @bw/cli alone: outside semver and the API reference. It loads no process, socket or thread.
export { describeSettings, resultsAsCsv, resultsAsJson } from './contest/summary.ts';
export { privateFolderOf } from './folder/paths.ts';
export { MOST_WORKERS } from './limits.ts';
export { generateMap, MAP_STYLES, type MapRecipe, USUAL_RECIPE } from './play/maps.ts';
