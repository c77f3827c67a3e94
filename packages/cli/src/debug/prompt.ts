import { createInterface } from 'node:readline';
import { print, safeLines, safeText, UserError } from '@private/shell';
import { complete, obey, QUIT, repeats } from './commands.ts';
import type { Desk } from './desk.ts';
import { greeting } from './story.ts';

const PROMPT = '(debug) ';

function say(lines: readonly string[]): void {
  print(lines.map((line) => `${safeLines(line).trimEnd()}\n`).join(''));
}

/**
 * Obeys the lines of the standard input. From a pipe they are echoed, so that the output reads as a
 * transcript, and a command that fails does not stop the rest but makes the exit code 1.
 */
export async function converse(desk: Desk): Promise<void> {
  const interactive = process.stdin.isTTY === true;
  say([...greeting(desk), ...(interactive ? ['Type "help" for the commands.'] : [])]);
  const lines = createInterface({
    input: process.stdin,
    output: interactive ? process.stdout : undefined,
    prompt: PROMPT,
    completer: (line: string) => complete(desk, line),
  });
  let last = '';
  let quit = false;
  lines.prompt();
  for await (const typed of lines) {
    const line = typed.trim() || (interactive && repeats(last) ? last : '');
    last = line;
    if (/^[^#;]/.test(line)) {
      if (!interactive) say([PROMPT + safeText(line)]);
      try {
        const answer = obey(desk, line);
        quit = answer === QUIT;
        if (answer === QUIT) break;
        say(answer);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        process.stderr.write(`error: ${safeText(error.message)}\n`);
        if (!interactive) process.exitCode = 1;
      }
    }
    if (interactive) lines.prompt();
  }
  // Ctrl-C and Ctrl-D leave the cursor after the prompt.
  if (interactive && !quit) print('\n');
  // A pipe that its writer keeps open would keep this process alive.
  process.stdin.destroy();
}
