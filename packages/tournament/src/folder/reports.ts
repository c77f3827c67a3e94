// The tables and the page, which people may edit. Only what a command wrote is written over.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '@bw/launch/internal';
import { fileError } from '@private/shell';
import type { Folder } from './lock.ts';
import { PAGE, PAGE_FILES, RESULTS } from './paths.ts';

export const TABLES: readonly string[] = Object.values(RESULTS);
export const REPORTS: readonly string[] = [
  ...TABLES,
  ...[PAGE, `${PAGE_FILES}/viewer.js`, `${PAGE_FILES}/viewer.css`],
];

/** The SHA-256 of each report that was ever written, one to a line. */
const listOf = ({ privatePath }: Folder): string => join(privatePath, 'written.txt');

function isOurs(folder: Folder, data: string | Uint8Array): boolean {
  const list = listOf(folder);
  return existsSync(list) && readFileSync(list, 'utf8').includes(sha256(data));
}

export function markAsOurs(folder: Folder, data: string | Uint8Array): void {
  if (!isOurs(folder, data)) appendFileSync(listOf(folder), `${sha256(data)}\n`, { mode: 0o600 });
}

function checkReport(folder: Folder, name: string): void {
  const path = join(folder.path, name);
  if (existsSync(path) && !isOurs(folder, readFileSync(path)))
    throw fileError('replace', path, 'it is not as this tournament wrote it. Move it away first');
}

/** The tables are those of a finished tournament, which one that grows no longer is. */
export function removeTables(folder: Folder): void {
  for (const name of REPORTS) checkReport(folder, name);
  for (const name of TABLES) folder.remove(name);
}

export function saveReport(folder: Folder, name: string, text: string): void {
  checkReport(folder, name);
  markAsOurs(folder, text);
  folder.write(name, text);
}
