import { readdirSync } from 'node:fs';
import { commands } from '../../tsup.base.ts';

const suites = readdirSync('src/suites').map((file) => `suites/${file.replace(/\.ts$/, '')}`);

// The packages stay outside the bundle, so that what is measured is what users install.
export default { ...commands(['main', ...suites]), external: [/^@(retro|bw)\//] };
