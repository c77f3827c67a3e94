// What a module imports, and one file of JavaScript made from all of it, both by esbuild.
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { explainError } from '@private/shell';
import type { BuildFailure, Message, OnLoadResult, TransformFailure } from 'esbuild';

/** The name of a compiled module, beside its source. */
export const COMPILED = '.compiled.mjs';
/** On `globalThis`: where each compiled module that plays in this thread prints, by its URL. */
export const OUTPUTS: symbol = Symbol.for('bw.outputs');

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(path);

/** Each source keeps its own place, and the module may be given an output of its own. */
const DEFINE = {
  'import.meta': '__bwFile',
  __filename: '__bwFile.filename',
  __dirname: '__bwFile.dirname',
  console: '__bw.console',
  'process.stdout': '__bw.stdout',
  'process.stderr': '__bw.stderr',
};
const PRELUDE = `const require = process.getBuiltinModule('module').createRequire(import.meta.url);
const __bw = globalThis[Symbol.for('bw.outputs')]?.get(import.meta.url) ?? { console, stdout: process.stdout, stderr: process.stderr };
function __bwFileAt(path) {
  const filename = require('path').resolve(import.meta.dirname, path);
  return { ...import.meta, filename, dirname: require('path').dirname(filename), url: require('url').pathToFileURL(filename).href };
}`;
/** `new URL('./robot.s', import.meta.url)` as esbuild prints it: how a module imports another file. */
const ASSET = /\bnew URL\("([^"\\]+)", __bwFile\.url\)/g;
/** As `import('../' + name)`, for which esbuild would walk every folder up there. It is left to Node. */
const COMPUTED_IMPORT = /\b(import|require)\((?!"[^"\n]*"[,)])(?=["`].*\.\.)/g;

interface Compiled {
  /** The real paths of the module and of all that it imports, apart from packages. */
  readonly imports: string[];
  /** What those name with `new URL(…, import.meta.url)`. It need not exist. */
  readonly assets: string[];
  /** A syntax error or an import that `check` refused, with its place. */
  fault?: string;
  /** The code for the file `COMPILED`, or why there is none. */
  code: string | Error;
}

/** `check` is given each imported file before it is read, and throws if the bot may not have it. */
export async function compile(main: string, check?: (path: string) => void): Promise<Compiled> {
  const { build, transform } = await import('esbuild');
  const folder = dirname(main);
  const result: Compiled = { imports: [], assets: [], code: '' };

  async function load({ path }: { path: string }): Promise<OnLoadResult | undefined> {
    try {
      check?.(path);
    } catch (error) {
      return { errors: [{ text: explainError(error), detail: 'refused' }] };
    }
    result.imports.push(path);
    if (!/\.[cm]?[jt]s$/i.test(path)) return undefined;
    const script = await transform(readFileSync(path), {
      loader: isTypeScript(path) ? 'ts' : 'js',
      target: 'node20',
      define: DEFINE,
      sourcefile: path,
      sourcemap: 'inline',
      sourcesContent: false,
      charset: 'utf8',
      banner: `const __bwFile = __bwFileAt(${JSON.stringify(relative(folder, path))});`,
    }).catch((failure: TransformFailure) => failure);
    if ('errors' in script) return { errors: [{ ...script.errors[0], detail: 'syntax' }] };
    const { code } = script;
    for (const [, name] of code.matchAll(ASSET)) result.assets.push(resolve(dirname(path), name));
    return { contents: check ? code.replace(COMPUTED_IMPORT, '$&String() + ') : code };
  }

  function describe({ text, location, detail }: Message): string {
    const file = resolve(folder, location?.file ?? '');
    // Other messages may quote the names or the text of files that are not the bot's.
    if (!location || !result.imports.includes(file) || text.startsWith('Cannot read'))
      return check ? "it imports a file that is not one of this bot's own files" : text;
    if (detail === 'syntax') return `${file}:${location.line}: ${text}`;
    const name = location.lineText.slice(location.column, location.column + location.length);
    return detail === 'refused' ? `${file} cannot import ${name}: ${text}` : `${file}: ${text}`;
  }

  try {
    const { outputFiles } = await build({
      entryPoints: [`./${basename(main)}`],
      absWorkingDir: folder,
      outfile: join(folder, COMPILED),
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      keepNames: true,
      banner: { js: PRELUDE },
      sourcemap: 'inline',
      sourcesContent: false,
      // A tsconfig.json could extend any file on the disk.
      tsconfigRaw: {},
      write: false,
      logLevel: 'silent',
      plugins: [{ name: 'bot', setup: ({ onLoad }) => onLoad({ filter: /./ }, load) }],
    });
    result.code = outputFiles[0].text;
  } catch (error) {
    const { errors } = error as BuildFailure;
    if (errors === undefined) throw error;
    result.fault = errors.filter(({ pluginName }) => pluginName === 'bot').map(describe)[0];
    result.code = new Error(result.fault ?? describe(errors[0]));
  }
  return result;
}
