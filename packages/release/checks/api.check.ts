import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiReports } from '../src/api-reports.ts';
import { PACKAGES } from '../src/workspace.ts';

const ADVICE = 'if the change is meant, run `npm run api` and add a changeset';

test('the surface is the one in the committed reports', () => {
  const reports = apiReports();
  const committed = PACKAGES.map(({ path }) => join(path, 'api'))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  expect([...reports.keys()].sort(), ADVICE).toEqual(committed.sort());
  for (const [path, text] of reports)
    expect.soft(text, `${path}: ${ADVICE}`).toBe(readFileSync(path, 'utf8'));
});
