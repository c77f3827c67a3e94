export { FIRST_RELEASE, releaseBuild } from '../../../release/src/first-release.ts';
