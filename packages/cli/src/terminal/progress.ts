import { styleOf } from './style.ts';

/** Progress on the error stream: a bar that redraws itself, or without a terminal a few lines. */
interface Progress {
  /** Cheap to call often. `caption` is ASCII, and is asked for only when it is drawn. */
  update(fraction: number, caption: () => string): void;
  /** Call it before printing anything else. */
  clear(): void;
}

const BAR_CELLS = 24;
const REDRAW_MS = 80;
/** Close together at first, since most matches are won long before their time is up. */
const LOGGED_FRACTIONS = [0.02, 0.05, 0.1, 0.25, 0.5, 0.75, 1];
const ERASE_LINE = '\r\x1b[K';

function formatLine(fraction: number, caption: string): string {
  const full = Math.floor(fraction * BAR_CELLS);
  const percent = String(Math.floor(fraction * 100)).padStart(3);
  return `${'█'.repeat(full)}${'░'.repeat(BAR_CELLS - full)} ${percent}%  ${caption}`;
}

function redrawnBar(stream: NodeJS.WriteStream): Progress {
  let drawnAt: number | undefined;
  return {
    update: (fraction, caption) => {
      if (drawnAt !== undefined && performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      stream.write(
        ERASE_LINE + formatLine(fraction, caption()).slice(0, styleOf(stream).width - 1),
      );
    },
    clear: () => {
      if (drawnAt !== undefined) stream.write(ERASE_LINE);
      drawnAt = undefined;
    },
  };
}

function loggedBar(stream: NodeJS.WriteStream): Progress {
  let logged = 0;
  return {
    update: (fraction, caption) => {
      const step = LOGGED_FRACTIONS.findLastIndex((mark) => fraction >= mark) + 1;
      if (step > logged) stream.write(`${formatLine(fraction, caption())}\n`);
      logged = step;
    },
    clear: () => {},
  };
}

export function createProgress(isWanted: boolean): Progress {
  if (!isWanted) return { update: () => {}, clear: () => {} };
  const { stderr, env } = process;
  return stderr.isTTY && env.TERM !== 'dumb' ? redrawnBar(stderr) : loggedBar(stderr);
}
