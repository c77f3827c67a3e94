// A fixture carries what it must give. ";= 0202 0005'" lists a line's words, with a ' on those
// that are relocated, and ";! code 7" is a diagnostic at column 7 of that line.
import { readdirSync, readFileSync } from 'node:fs';
import { assemble, link } from '@bw/r42-asm';
import { expect, test } from 'vitest';

const folder = new URL('fixtures/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const includes = { 'lib/dig.i': read('lib/dig.i'), 'lib/shared.i': read('lib/shared.i') };

test.each(readdirSync(folder).filter((name) => name.endsWith('.s')))('%s', (file) => {
  const source = read(file);
  const words = [...source.matchAll(/;=([^;\n]*)/g)].flatMap((match) => match[1].trim().split(' '));
  const diagnostics = source
    .split('\n')
    .flatMap((line, i) =>
      [...line.matchAll(/;! (\S+) (\d+)/g)].map(
        ([, code, column]) => `${file}:${i + 1}:${column} ${code}`,
      ),
    );

  const result = assemble(source, { file, includes });
  expect(result.diagnostics.map((d) => `${d.file}:${d.line}:${d.column} ${d.code}`)).toEqual(
    diagnostics,
  );
  expect(result.ok).toBe(words.length > 0);
  if (!result.ok) return;
  for (const address of [0, 0x1234]) {
    const expected = words.map(
      (word) => (Number.parseInt(word, 16) + (word.endsWith("'") ? address : 0)) & 0xffff,
    );
    expect([...link(result.object, address)]).toEqual(expected);
  }
});
