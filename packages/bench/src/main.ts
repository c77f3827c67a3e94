import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Row } from './harness/row.ts';
import { describeHardware, formatTable } from './harness/table.ts';

const SUITES = new URL('suites/', import.meta.url);

/** Each suite has a process of its own, so that none inherits another's compiled code or garbage. */
async function runSuite(name: string): Promise<void> {
  console.log(`\n## ${name}\n`);
  const rows: Row[] = [];
  const child = fork(new URL(`${name}.js`, SUITES), { execArgv: ['--expose-gc'] });
  child.on('message', (row) => rows.push(row as Row));
  const [code, signal] = await once(child, 'close');
  if (rows.length > 0) console.log(formatTable(rows));
  if (code !== 0) {
    console.error(`${name} failed (${signal ?? `exit code ${code}`})`);
    process.exitCode = 1;
  }
}

const filters = process.argv.slice(2);
const names = readdirSync(SUITES).map((file) => basename(file, '.js'));
const unmatched = filters.find((filter) => !names.some((name) => name.includes(filter)));
if (unmatched === undefined) {
  console.log(describeHardware());
  for (const name of names) {
    if (filters.length === 0 || filters.some((filter) => name.includes(filter))) {
      await runSuite(name);
    }
  }
} else {
  console.error(`No suite has "${unmatched}" in its name. The suites: ${names.join(', ')}.`);
  process.exitCode = 2;
}
