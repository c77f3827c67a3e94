import { library } from '../../tsup.base.ts';

// The text decoder that it bundles has builds for Node and for browsers, and this one must suit all.
export default { ...library(['index']), platform: 'neutral' };
