import { register } from 'node:module';

const SHELF = 'bw.provided';

function moduleUrl(code: string): string {
  return `data:text/javascript,${encodeURIComponent(code)}`;
}

/**
 * Lets the modules imported from now on use the game's libraries without installing them: where Node
 * does not find one, it gets this command's own copy. An installed copy always comes first.
 */
export async function provideLibraries(): Promise<void> {
  const libraries = {
    '@bw/bots': await import('@bw/bots'),
    '@bw/r42-asm': await import('@bw/r42-asm'),
    '@bw/r42-vm': await import('@bw/r42-vm'),
    '@bw/server-core': await import('@bw/server-core'),
    '@bw/terrain': await import('@bw/terrain'),
  };
  // They are handed over as values, since a bundled command has no files to point at.
  Object.assign(globalThis, { [Symbol.for(SHELF)]: libraries });
  const urls = Object.entries(libraries).map(([name, library]) => {
    const names = Object.keys(library).join(', ');
    return [
      name,
      moduleUrl(`export const { ${names} } = globalThis[Symbol.for('${SHELF}')]['${name}'];`),
    ];
  });
  register(
    moduleUrl(`
      const urls = new Map(${JSON.stringify(urls)});
      export async function resolve(specifier, context, next) {
        try {
          return await next(specifier, context);
        } catch (error) {
          if (!urls.has(specifier)) throw error;
          return { url: urls.get(specifier), shortCircuit: true };
        }
      }`),
  );
}
