import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sourceOf = (path) => new URL(`../src/${path}`, import.meta.url);
const RULES = ['phases', 'tools', 'sensors', 'requests'].flatMap((folder) =>
  readdirSync(sourceOf(folder)).map((file) => `${folder}/${file}`),
);

test.each(RULES)('%s imports no shortcut', (file) => {
  expect(readFileSync(sourceOf(file), 'utf8')).not.toMatch(/from '.*shortcuts\//);
});
