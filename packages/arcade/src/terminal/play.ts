import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { coloursOf, UserError } from '@private/shell';
import type { Language } from '../language.ts';
import { nameKeys } from './keys.ts';
import { noticeLines, repaint, type WindowSize, windowLines } from './paint.ts';
import { CPC, createScreen, LEAST_ROWS, type Screen } from './screen.ts';
import { exitAsIfBy, takeOverTerminal } from './takeover.ts';

/** A game as the terminal sees it. */
export interface Game {
  draw(screen: Screen): void;
  press(key: string): void;
  /** The player can no longer see the game. */
  pause?(): void;
  readonly clock?: { readonly ticksPerSecond: number; tick(): void };
  /** Runs on every way out, once the terminal is back to normal. */
  finish(): void;
}

const WORDS = {
  en: {
    noTerminal: 'this game needs a terminal: run it with no pipe or redirection',
    dumb: 'this game needs a terminal that can move its cursor, and TERM is "dumb"',
    tooSmall: (has: string, needs: string): string[] => [
      'Window too small',
      `${has}, needs ${needs}`,
      'Q quits',
    ],
  },
  fr: {
    noTerminal: 'ce jeu demande un terminal : lancez-le sans tube ni redirection',
    dumb: 'ce jeu demande un terminal qui déplace son curseur, et TERM vaut "dumb"',
    tooSmall: (has: string, needs: string): string[] => [
      'Fenêtre trop petite',
      `${has}, il faut ${needs}`,
      'Q pour quitter',
    ],
  },
} as const;

/** For a terminal that does not know its size, such as a serial line. */
const USUAL_SIZE = { columns: 80, rows: 24 } as const;
const SECOND = 1000;
/** How long Escape may be the start of a sequence. Node's half second would swallow the next key. */
const ESCAPE_MILLISECONDS = 100;

function windowSize(): WindowSize {
  const { columns, rows } = process.stdout;
  return columns > 0 && rows > 0 ? { columns, rows } : USUAL_SIZE;
}

export function demandTerminal(language: Language): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new UserError(WORDS[language].noTerminal);
  if (process.env.TERM === 'dumb') throw new UserError(WORDS[language].dumb);
}

/** Runs a game in the terminal until the process ends. */
export function play(game: Game, language: Language): void {
  const colours = coloursOf();
  let shown: string[] = [];
  let fits = true;

  function paint(): void {
    if (!terminal.isHeld()) return;
    const size = windowSize();
    const screen = createScreen(size.columns, size.rows);
    fits = screen !== undefined;
    if (screen) game.draw(screen);
    else game.pause?.();
    const notice = WORDS[language].tooSmall(
      `${size.columns}×${size.rows}`,
      `${CPC.columns}×${LEAST_ROWS}`,
    );
    const lines = screen ? windowLines(screen, size, colours) : noticeLines(notice, size);
    const changes = repaint(shown, lines);
    if (changes) process.stdout.write(changes);
    shown = lines;
  }

  function paintAfresh(): void {
    shown = [];
    paint();
  }

  process.on('exit', game.finish);
  const terminal = takeOverTerminal(() => {
    game.pause?.();
    paintAfresh();
  });

  function press(key: string): void {
    if (key === 'Ctrl-c') exitAsIfBy('SIGINT');
    else if (key === 'Ctrl-z') terminal.suspend();
    else if (key === 'Ctrl-l') paintAfresh();
    else if (fits) game.press(key);
    else if (key === 'q') process.exit();
    paint();
  }

  // A whole interface would echo the keys. This is the one setting that Node reads from it.
  emitKeypressEvents(process.stdin, {
    escapeCodeTimeout: ESCAPE_MILLISECONDS,
  } as unknown as Interface);
  process.stdin.on('keypress', (_: string, key: Key) => nameKeys(key).forEach(press));
  process.stdout.on('resize', paintAfresh);
  const { clock } = game;
  if (clock) {
    setInterval(() => {
      if (terminal.isHeld()) clock.tick();
      paint();
    }, SECOND / clock.ticksPerSecond);
  }
  paint();
}
