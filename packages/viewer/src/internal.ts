// For the other @bw packages: outside semver and the API reference.
export { describeEvent, teamLabels } from './words.ts';
