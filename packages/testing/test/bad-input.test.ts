import { readdirSync, readFileSync } from 'node:fs';
import { repositoryPath } from '@private/testing';
import { describe, expect, it, vi } from 'vitest';
import { surprises, unmarked, verdictOn } from './bad-input/spoil.ts';

// The player checks its arguments before it makes any element, so it needs no page here.
vi.mock('../../viewer/src/player/layout.ts', () => ({ createLayout: () => ({}) }));
vi.mock('../../viewer/src/player/frames.ts', () => ({ runFrames: () => ({}) }));
vi.stubGlobal('matchMedia', () => ({ matches: false }));

const ENTRY_POINTS = readdirSync(repositoryPath('packages')).flatMap((folder) => {
  const manifest = JSON.parse(readFileSync(repositoryPath(`packages/${folder}/package.json`)));
  return Object.entries(manifest.private ? {} : manifest.exports)
    .filter(([path, target]) => typeof target === 'object' && path !== './internal')
    .map(([path]) => manifest.name + path.slice(1));
});

const CALLS = {};
for (const file of readdirSync(new URL('bad-input/calls', import.meta.url))) {
  const { entry, calls } = await import(`./bad-input/calls/${file.replace('.ts', '')}.ts`);
  CALLS[entry] = { ...CALLS[entry], ...calls };
}

it('has a table for every public entry point', () => {
  expect(Object.keys(CALLS).sort()).toEqual(ENTRY_POINTS.sort());
});

for (const [entry, rows] of Object.entries(CALLS)) {
  const exported = await import(entry);
  const functionOf = (title) => title.split(' ')[0];

  describe(entry, () => {
    it('has a good call of every function', () => {
      const functions = Object.keys(exported).filter(
        (name) => typeof exported[name] === 'function',
      );
      expect(new Set(Object.keys(rows).map(functionOf))).toEqual(new Set(functions));
    });

    it.each(Object.entries(rows))('%s refuses bad input by name', async (title, row) => {
      const call = row.through ?? ((args) => exported[functionOf(title)](...Object.values(args)));
      const verdict = await verdictOn(() => call(unmarked(row.args)));
      expect(verdict, verdict).toBe('accepted');
      const found = await surprises(call, row);
      expect(found, found.join('\n')).toEqual([]);
    });
  });
}
