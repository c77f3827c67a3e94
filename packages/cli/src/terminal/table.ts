import widthOf from 'string-width';
import type { Style } from './style.ts';

export interface Column<Row> {
  /** A line end makes a heading of two lines. */
  readonly title: string;
  readonly isText?: boolean;
  /** Already safe for a terminal. */
  cell(row: Row): string;
}

/** Text to the left and figures to the right, under dim headings. */
export function formatTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  style: Style,
): string {
  const titles = columns.map(({ title }) => title.split('\n'));
  const depth = Math.max(...titles.map((lines) => lines.length));
  const padded = columns.map((column, index) => {
    const heading = [...Array<string>(depth - titles[index].length).fill(''), ...titles[index]];
    const cells = [...heading, ...rows.map((row) => column.cell(row))];
    const width = Math.max(...cells.map((cell) => widthOf(cell)));
    return cells.map((cell) => {
      const gap = ' '.repeat(width - widthOf(cell));
      return column.isText ? cell + gap : gap + cell;
    });
  });
  return padded[0]
    .map((_, line) => {
      const text = padded.map((cells) => cells[line]).join('  ');
      return `${line < depth ? style.dim(text.trimEnd()) : text.trimEnd()}\n`;
    })
    .join('');
}

/** Joins items with a gap, and starts a new line before one that would not fit. */
export function flow(items: readonly string[], width: number): string {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}  ${item}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines.map((line) => `${line}\n`).join('');
}
