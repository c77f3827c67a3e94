import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { vi } from 'vitest';
import { repositoryPath } from './paths.ts';

/** The fenced blocks of one language in a Markdown file, given from the repository's root. */
export function codeBlocks(file: string, language: string): string[] {
  const fences = readFileSync(repositoryPath(file), 'utf8').matchAll(
    /^```(\w*).*\n([\s\S]*?)^```$/gm,
  );
  return [...fences].filter((fence) => fence[1] === language).map((fence) => fence[2]);
}

/** Runs TypeScript as a module, against the packages' sources, and gives what it logged. */
export async function runExample(code: string): Promise<string[]> {
  mkdirSync(repositoryPath('.scratch'), { recursive: true });
  const folder = mkdtempSync(repositoryPath('.scratch', 'example-'));
  const logged: string[] = [];
  const log = vi
    .spyOn(console, 'log')
    .mockImplementation((...values) => logged.push(format(...values)));
  try {
    writeFileSync(join(folder, 'example.ts'), code);
    await import(join(folder, 'example.ts'));
    return logged;
  } finally {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  }
}
