import type { Ansis } from 'ansis';
import { BLANK, type Cell, Ink, type Screen, widthOf } from './screen.ts';

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

function spell(cells: readonly Cell[], colours: Ansis): string {
  const letters = cells.map((cell, i) => {
    const isSame = cell.ink === cells[i - 1]?.ink && cell.paper === cells[i - 1].paper;
    const { ink, paper = Ink.Blue, character } = cell;
    return isSame ? character : colours.fg(ink).bg(paper).open + character;
  });
  return letters.join('');
}

/** Every line of the window, with the screen in the middle and a border of paper round it. */
export function windowLines(screen: Screen, size: WindowSize, colours: Ansis): string[] {
  const left = (size.columns - widthOf(screen)) >> 1;
  const top = (size.rows - screen.rows.length) >> 1;
  return Array.from({ length: size.rows }, (_, row) => {
    const cells = screen.rows[row - top];
    return spell(
      Array.from({ length: size.columns }, (_, column) => cells?.[column - left] ?? BLANK),
      colours,
    );
  });
}

/** A plain message in a window of any size. */
export function noticeLines(notice: readonly string[], size: WindowSize): string[] {
  return Array.from(
    { length: size.rows },
    (_, row) => `\x1b[0m${(notice[row] ?? '').slice(0, size.columns).padEnd(size.columns)}`,
  );
}

/** What to send to turn one picture into the next. Lines that stay are not sent, so nothing flickers. */
export function repaint(before: readonly string[], after: readonly string[]): string {
  return after
    .map((line, row) => (line === before[row] ? '' : `\x1b[${row + 1};1H${line}`))
    .join('');
}
