import { exitCodeOf } from '@private/shell';

// The other screen, no cursor and no wrapping at the edge; then the reverse, in plain colours.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const WHOLE_JOB = 0;

interface Terminal {
  /** False while the shell has the screen. */
  isHeld(): boolean;
  /** Does what Ctrl-Z should. */
  suspend(): void;
}

export function exitAsIfBy(signal: (typeof FATAL_SIGNALS)[number]): never {
  return process.exit(exitCodeOf(signal));
}

/**
 * Holds the terminal until the process ends, and gives it back however that happens.
 *
 * @param onReturn - Called when the process goes on after a stop, with the screen to paint again.
 */
export function takeOverTerminal(onReturn: () => void): Terminal {
  const { stdin, stdout } = process;
  let held = false;

  function enter(): void {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    held = true;
  }

  function leave(): void {
    if (!held) return;
    held = false;
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  }

  function comeBack(): void {
    // After a stop that could not be caught, the shell has changed the modes behind Node's back.
    leave();
    enter();
    onReturn();
  }

  // A shell kills a stopped job by waking it in the background, where touching the terminal would
  // stop it again. So the event loop first gets one whole turn to deliver that signal.
  function comeBackSoon(): void {
    setImmediate(() => setImmediate(comeBack));
  }

  function suspend(target: number): void {
    leave();
    // With no listener the signal stops the process, and `kill` returns when it goes on.
    process.off('SIGTSTP', suspendSelf);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', suspendSelf);
    comeBackSoon();
  }

  const suspendSelf = (): void => suspend(process.pid);

  process.prependListener('exit', leave);
  // Before the error is printed, or it would vanish with the other screen.
  process.on('uncaughtExceptionMonitor', leave);
  for (const signal of FATAL_SIGNALS) process.on(signal, () => exitAsIfBy(signal));
  // A terminal that has gone makes any of these, often before the signal arrives.
  const hangUp = (): void => {
    held = false;
    exitAsIfBy('SIGHUP');
  };
  stdin.on('end', hangUp).on('error', hangUp);
  stdout.prependListener('error', hangUp);
  enter();
  const isHeld = (): boolean => held;
  if (process.platform === 'win32') return { isHeld, suspend: () => {} };
  process.on('SIGTSTP', suspendSelf).on('SIGCONT', comeBackSoon);
  // The whole job stops, as it would from the terminal, or a launcher such as npx would hang on.
  return { isHeld, suspend: () => suspend(WHOLE_JOB) };
}
