// Jest cannot `require` an ES module, so a library lists a dependency that comes only as one under
// `devDependencies`, and tsup copies it into the build. Whatever is copied takes its licence along.
import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'esbuild';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['plugins']>[number];

/** esbuild names each source in a comment. */
const BUNDLED_FOLDER = /(?<=^ *\/\/ )\S*node_modules\/(@[^/]+\/)?[^/]+/gm;

export const creditBundled: Plugin = {
  name: 'credit-bundled',
  renderChunk(code) {
    const notices = [...new Set(code.match(BUNDLED_FOLDER))].map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      const licence = readFileSync(`${folder}/${file}`, 'utf8');
      return `/*! Includes ${folder.split('node_modules/').at(-1)}.\n\n${licence} */\n`;
    });
    return { code: code + notices.join('') };
  },
};

/** tsup's own `minify` comes first, and would drop the comments that tell whom to credit. */
const minifyLast: Plugin = {
  name: 'minify-last',
  async renderChunk(code, { path }) {
    const kind = path.endsWith('.css') ? ({ loader: 'css' } as const) : { format: this.format };
    return { code: (await transform(code, { ...kind, minify: true, target: 'es2022' })).code };
  },
};

/** One small file with all that it imports, for a page or a sandbox, which can import nothing. */
export const STANDALONE = {
  noExternal: [/./],
  splitting: false,
  plugins: [creditBundled, minifyLast],
} satisfies Options;
