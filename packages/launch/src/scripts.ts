// Archives lose the mark of an executable, and Windows editors add CRLF or a byte order mark. Python
// and shell scripts run all the same.
import { accessSync, constants } from 'node:fs';
import { readFileBounded } from '@private/shell';
import { MAX_FILE_BYTES } from '@private/shell/game-files';
import { attempt } from './attempt.ts';

export const isScript = (path: string): boolean => /\.(py|sh)$/i.test(path);

export const isExecutable = (path: string): boolean =>
  attempt(() => accessSync(path, constants.X_OK) ?? true) ?? false;

/** The words that start the executable at `path`, which its process will know as `name`. */
export function commandFor(path: string, name: string): string[] {
  if (!isScript(path)) return [name];
  const text = attempt(() => readFileBounded(path, MAX_FILE_BYTES).toString()) ?? '';
  if (isExecutable(path) && /^#![^\r\n]+\n/.test(text)) return [name];
  if (/\.py$/i.test(path)) return ['python3', name];
  const script = text.trimStart().replace(/\r\n?/g, '\n');
  return [/^#!.*bash/.test(script) ? 'bash' : 'sh', '-c', script, name];
}
