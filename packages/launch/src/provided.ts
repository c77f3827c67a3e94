// Lets a bot use the game's libraries without installing them: where Node finds none, it gets ours.
import Module from 'node:module';
import { errorCode } from '@private/shell';

const REGISTRY = 'bw.provided';

type Context = { readonly conditions: Iterable<string> };
type Resolve = (specifier: string, context: Context) => unknown;
type Hooks = { resolve(specifier: string, context: Context, next: Resolve): unknown };

function moduleUrl(code: string): string {
  return `data:text/javascript,${encodeURIComponent(code)}`;
}

function provideToImport(libraries: ReadonlyMap<string, object>): void {
  // They are handed over as values, since a bundled runner has no files to point at.
  Object.assign(globalThis, { [Symbol.for(REGISTRY)]: libraries });
  const urls = new Map(
    [...libraries].map(([name, library]) => {
      const value = `globalThis[Symbol.for('${REGISTRY}')].get('${name}')`;
      return [name, moduleUrl(`export const { ${Object.keys(library)} } = ${value};`)];
    }),
  );
  // Node 20 has only `register`, which later releases deprecate.
  const { registerHooks } = Module as { registerHooks?: (hooks: Hooks) => void };
  if (!registerHooks) {
    Module.register(
      moduleUrl(`
        const urls = new Map(${JSON.stringify([...urls])});
        export const resolve = (specifier, context, next) => next(specifier, context).catch((error) => {
          if (!urls.has(specifier)) throw error;
          return { url: urls.get(specifier), shortCircuit: true };
        });`),
    );
    return;
  }
  registerHooks({
    resolve(specifier, context, next) {
      try {
        return next(specifier, context);
      } catch (error) {
        if (!urls.has(specifier) || [...context.conditions].includes('require')) throw error;
        return { url: urls.get(specifier), shortCircuit: true };
      }
    },
  });
}

function provideToRequire(libraries: ReadonlyMap<string, object>): void {
  const load = Module.prototype.require;
  Module.prototype.require = function (this: Module, name: string): unknown {
    try {
      return load.call(this, name);
    } catch (error) {
      if (errorCode(error) !== 'MODULE_NOT_FOUND' || !libraries.has(name)) throw error;
      return libraries.get(name);
    }
  } as typeof load;
}

/** For the modules that this thread loads from now on. An installed copy always comes first. */
export async function provideLibraries(): Promise<void> {
  const libraries = new Map<string, object>([
    ['@bw/bots', await import('@bw/bots')],
    ['@bw/r42-asm', await import('@bw/r42-asm')],
    ['@bw/r42-vm', await import('@bw/r42-vm')],
    ['@bw/server-core', await import('@bw/server-core')],
    ['@bw/terrain', await import('@bw/terrain')],
  ]);
  provideToImport(libraries);
  provideToRequire(libraries);
}
