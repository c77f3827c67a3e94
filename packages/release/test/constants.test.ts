import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { scratchFolder } from '@private/testing';
import { expect, test } from 'vitest';
import { bindAsConstants, keepConstants } from '../../../tsup.constants.ts';

const render = (plugin, code, path = 'index.js') => plugin.renderChunk(code, { path })?.code;

test.each([
  'var a = 1;',
  'var { a, b } = c;',
  'var [a] = c;',
  'var a = [];\nfunction f() { a[0] = 1; a.length++; }',
])('%j was a constant, and becomes one again', (code) => {
  expect(render(keepConstants, code)).toBe(code.replace('var', 'const'));
});

test.each([
  'var a;',
  'var a = 1;\nif (b) a = 2;',
  'var a = 1;\nfunction f() { a++; }',
  'var a = null;\nfunction f() { a ??= 2; }',
  'var a = 1;\n[a] = [2];',
  'f(`\nvar a = 1;`);',
])('%j stays as it is', (code) => {
  expect(render(keepConstants, code)).toBe(code);
});

test('types are left alone, and CommonJS keeps its bindings', () => {
  expect(render(keepConstants, 'var a = 1;', 'index.d.ts')).toBeUndefined();
  expect(render(bindAsConstants, 'function f() {}', 'index.cjs')).toBeUndefined();
});

test('a module with constant bindings does what it did', () => {
  const code = render(
    bindAsConstants,
    `import { basename as name, sep } from 'node:path';
    const early = twice(2);
    function twice(n) { return 2 * n; }
    function* parts(path) { yield name(path); }
    export { early, parts as partsOf, sep, twice };`,
  );
  expect(code).toContain('const name = name$in;');
  expect(code).toContain('const twice = function twice');
  expect(code).toContain('twice$out as twice');

  const file = join(scratchFolder(), 'chunk.mjs');
  writeFileSync(file, code);
  const { early, partsOf, sep, twice } = createRequire(import.meta.url)(file);
  expect([early, twice(3), ...partsOf('a/b'), sep.length]).toEqual([4, 6, 'b', 1]);
});
