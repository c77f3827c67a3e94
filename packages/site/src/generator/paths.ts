import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SITE = fileURLToPath(new URL('../..', import.meta.url));

export const inSite = (...parts: string[]): string => join(SITE, ...parts);
export const inRepository = (...parts: string[]): string => join(SITE, '../..', ...parts);
export const inOutput = (...parts: string[]): string => join(SITE, 'dist', ...parts);

export function writeOutput(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(inOutput(path)), { recursive: true });
  writeFileSync(inOutput(path), content);
}

/** The way up to the home page from an address such as `docs/bubble-world/rules/`. */
export function rootFrom(address: string): string {
  const depth = address.replace(/^\//, '').split('/').length - 1;
  return '../'.repeat(depth) || './';
}
