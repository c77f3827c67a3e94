// Lets a bot use the game's libraries without installing them. An installed copy always comes first.
import Module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const LIBRARIES = ['bots', 'r42-asm', 'r42-vm', 'server-core', 'terrain'] as const;

type Resolve = (specifier: string, context: unknown) => unknown;
type Hooks = { resolve(specifier: string, context: unknown, next: Resolve): unknown };

/**
 * For modules that run where they are, and that this thread loads from now on. `folder` holds the
 * built libraries. A copy of a bot has them in a `node_modules` above it, which loads much faster.
 */
export function provideLibraries(folder: string): void {
  const paths = new Map(LIBRARIES.map((name) => [`@bw/${name}`, join(folder, name, 'index.js')]));
  const urls = Object.fromEntries([...paths].map(([name, path]) => [name, pathToFileURL(path)]));
  // Node 20 has only `register`, which later releases deprecate, and which `require` ignores.
  const { registerHooks } = Module as { registerHooks?: (hooks: Hooks) => void };
  if (registerHooks) {
    registerHooks({
      resolve(specifier, context, next) {
        try {
          return next(specifier, context);
        } catch (error) {
          if (!paths.has(specifier)) throw error;
          return { url: urls[specifier].href, shortCircuit: true };
        }
      },
    });
    return;
  }
  const hook = `const urls = new Map(Object.entries(${JSON.stringify(urls)}));
    export const resolve = (specifier, context, next) => next(specifier, context).catch((error) => {
      if (!urls.has(specifier)) throw error;
      return { url: urls.get(specifier), shortCircuit: true };
    });`;
  Module.register(`data:text/javascript,${encodeURIComponent(hook)}`);
  const load = Module.prototype.require;
  Module.prototype.require = function (this: Module, name: string): unknown {
    try {
      return load.call(this, name);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
      return load.call(this, paths.get(name) ?? name);
    }
  } as typeof load;
}
