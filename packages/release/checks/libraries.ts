import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PUBLIC_ENTRIES } from '../src/workspace.ts';
import {
  addProgram,
  asUser,
  compile,
  type Project,
  readApp,
  specifierIn,
  writeCode,
} from './project.ts';

const SPECIFIERS = PUBLIC_ENTRIES.map(({ specifier }) => specifier);

export function checkLibraries(project: () => Project): void {
  const node = (...args: string[]): string => asUser([process.execPath, ...args], project().folder);

  test.each(SPECIFIERS)('%s has the same exports in ESM and CJS', (specifier) => {
    const name = JSON.stringify(specifierIn(project(), specifier));
    const script = `import(${name}).then((esm) => console.log(JSON.stringify(
      [esm, require(${name})].map((exports) => Object.keys(exports).sort()))))`;
    // Jest, too, cannot `require` an ES module.
    const [esm, cjs] = JSON.parse(node('--no-experimental-require-module', '--eval', script));
    expect(esm).not.toEqual([]);
    expect(cjs).toEqual(esm);
  });

  test.each([
    { module: 'node16', moduleResolution: 'node16', extensions: ['mts', 'cts'] },
    { module: 'esnext', moduleResolution: 'bundler', extensions: ['ts'] },
  ])('strict TypeScript accepts it under $moduleResolution', ({ extensions, ...options }) => {
    const everything = SPECIFIERS.map((name, index) => `export * as entry${index} from '${name}';`);
    const files = extensions.map((extension) => `typed.${extension}`);
    for (const file of files)
      writeCode(project(), file, readApp('typed.ts') + everything.join('\n'));
    compile(project(), files, options);
  });

  test('the types of the cores need neither the DOM nor Node', () => {
    writeCode(project(), 'cores.mts', readApp('typed.ts'));
    compile(project(), ['cores.mts'], { module: 'node16', lib: ['es2022'] });
  });

  test('states pass between ESM, CJS and a worker', async () => {
    await addProgram(project(), 'states');
    writeCode(project(), 'pass-states.mjs', readApp('pass-states.mjs'));
    const results = JSON.parse(node('pass-states.mjs'));
    expect(Object.keys(results)).toHaveLength(9);
    for (const [way, result] of Object.entries(results))
      expect(result, way).toEqual(results['esm to esm']);
  });

  test("the other languages' clients and the bots' sources are there", () => {
    const { resolve } = createRequire(join(project().folder, 'index.js'));
    const { rootName } = project();
    for (const file of [
      'net/c/libclient.c',
      'net/c/Makefile',
      'net/pascal/libclient.inc',
      'net/python/libclient.py',
      'bots/programs/raider.s',
    ])
      expect(resolve(`${rootName ?? '@bw'}/${file}`)).toContain(project().folder);
  });
}
