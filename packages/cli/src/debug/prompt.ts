import { createInterface } from 'node:readline';
import { print, safeLines, safeText, UserError } from '@private/shell';
import { complete, QUIT, repeats, runCommand } from './commands.ts';
import { showIntroduction } from './describe.ts';
import type { DebugState } from './state.ts';

const PROMPT = '(debug) ';

function printLines(lines: readonly string[]): void {
  print(lines.map((line) => `${safeLines(line).trimEnd()}\n`).join(''));
}

/**
 * Runs the lines of the standard input. From a pipe they are echoed, so that the output reads as a
 * transcript, and a command that fails does not stop the rest but makes the exit code 1.
 */
export async function runPrompt(state: DebugState): Promise<void> {
  const interactive = process.stdin.isTTY === true;
  printLines([
    ...showIntroduction(state),
    ...(interactive ? ['Type "help" for the commands.'] : []),
  ]);
  const lines = createInterface({
    input: process.stdin,
    output: interactive ? process.stdout : undefined,
    prompt: PROMPT,
    completer: (line: string) => complete(state, line),
  });
  let last = '';
  let quit = false;
  lines.prompt();
  for await (const typed of lines) {
    const line = typed.trim() || (interactive && repeats(last) ? last : '');
    last = line;
    if (/^[^#;]/.test(line)) {
      if (!interactive) printLines([PROMPT + safeText(line)]);
      try {
        const answer = runCommand(state, line);
        quit = answer === QUIT;
        if (answer === QUIT) break;
        printLines(answer);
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
