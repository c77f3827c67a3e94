import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { checkCommands } from './commands.ts';
import { checkLibraries } from './libraries.ts';
import { asUser, install, type Project } from './project.ts';

const tarballs = inject('tarballs');

describe('all the tarballs', () => {
  let project: Project;
  beforeAll(() => {
    project = { folder: install(inject('scratch'), Object.values(tarballs)) };
  });
  checkLibraries(() => project);
  checkCommands(() => project);
});

test('the maze needs only itself and the generator', () => {
  const folder = install(inject('scratch'), [
    tarballs['@retro/kafka-maze'],
    tarballs['@retro/rng'],
  ]);
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  expect(Object.keys(packages).filter(Boolean)).toEqual(
    ['@retro/kafka-maze', '@retro/rng', 'pure-rand'].map((name) => `node_modules/${name}`),
  );
  const script = `require('@retro/kafka-maze').generateMaze({ width: 9, height: 7, seed: 1 }).cells.length`;
  expect(asUser([process.execPath, '--print', script], folder)).toContain('63');
});
