import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { apiReports } from '../api-reports.ts';
import { buildPackages } from '../run.ts';
import { PACKAGES } from '../workspace.ts';

buildPackages();
const reports = apiReports();
for (const { path } of PACKAGES) rmSync(join(path, 'api'), { recursive: true, force: true });
for (const [path, text] of reports) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
