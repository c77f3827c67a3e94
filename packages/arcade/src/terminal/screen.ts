/** Colours of the CPC, as their nearest among a terminal's 256. */
export const Ink = {
  Blue: 18,
  Yellow: 226,
  Cyan: 51,
  White: 231,
  Red: 196,
  Orange: 208,
  Green: 46,
  DarkGreen: 28,
  Sky: 33,
} as const;

/** The CPC's screen, in tiles. */
export const CPC = { columns: 40, rows: 25 } as const;

/** Most terminals open with 24 rows, so the games make do with one fewer than the CPC. */
export const LEAST_ROWS = 24;

interface Colours {
  readonly ink: number;
  /** Blue unless given. */
  readonly paper?: number;
}

export interface Cell extends Colours {
  readonly character: string;
}

/** How one cell of a game looks, on one column and on two. */
export interface Tile extends Colours {
  readonly narrow: string;
  readonly wide: string;
}

export interface Screen {
  /** The columns of one tile: two where there is room, which makes it square, as on the CPC. */
  readonly scale: 1 | 2;
  readonly rows: Cell[][];
}

export const BLANK: Cell = { character: ' ', ink: Ink.Yellow };
export const WALL: Tile = { narrow: '█', wide: '██', ink: Ink.Yellow };

const MARGIN = 2;

/** The largest screen that a window holds, if any. */
export function createScreen(windowColumns: number, windowRows: number): Screen | undefined {
  if (windowColumns < CPC.columns || windowRows < LEAST_ROWS) return undefined;
  const scale = windowColumns >= 2 * CPC.columns ? 2 : 1;
  const rows = Array.from({ length: Math.min(windowRows, CPC.rows) }, () =>
    new Array<Cell>(CPC.columns * scale).fill(BLANK),
  );
  return { scale, rows };
}

export function widthOf(screen: Screen): number {
  return CPC.columns * screen.scale;
}

export function write(
  screen: Screen,
  column: number,
  row: number,
  text: string,
  { ink, paper }: Colours,
): void {
  [...text].forEach((character, i) => {
    screen.rows[row][column + i] = { character, ink, paper };
  });
}

/** Draws the cell (x, y) of a grid that is `gridWidth` wide, and centred. */
export function drawTile(
  screen: Screen,
  gridWidth: number,
  x: number,
  y: number,
  tile: Tile,
): void {
  const left = (widthOf(screen) - gridWidth * screen.scale) >> 1;
  write(screen, left + x * screen.scale, y, screen.scale === 1 ? tile.narrow : tile.wide, tile);
}

export function writeCentred(screen: Screen, row: number, text: string, ink: number): void {
  write(screen, (widthOf(screen) - text.length) >> 1, row, text, { ink });
}

/** Centres lines as one block, with their left edges in line. */
export function writeBlock(
  screen: Screen,
  row: number,
  lines: readonly (readonly [string, number])[],
): void {
  const width = Math.max(...lines.map(([text]) => text.length));
  lines.forEach(([text, ink], i) => {
    writeCentred(screen, row + i, text.padEnd(width), ink);
  });
}

/** Centres a text that may need several lines. French punctuation stays with its word. */
export function writeParagraph(screen: Screen, row: number, text: string, ink: number): void {
  const lines: string[] = [];
  for (const word of text.split(/ (?![?!:;])/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= CPC.columns - 2 * MARGIN)
      lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  lines.forEach((line, i) => {
    writeCentred(screen, row + i, line, ink);
  });
}

/** A framed message over the game: its first line stands out. */
export function drawBanner(screen: Screen, row: number, lines: readonly string[]): void {
  const width = Math.max(...lines.map((line) => line.length)) + 2;
  writeCentred(screen, row, `┌${'─'.repeat(width)}┐`, Ink.Cyan);
  lines.forEach((line, i) => {
    writeCentred(screen, row + 1 + i, `│${' '.repeat(width)}│`, Ink.Cyan);
    writeCentred(screen, row + 1 + i, line, i === 0 ? Ink.White : Ink.Yellow);
  });
  writeCentred(screen, row + 1 + lines.length, `└${'─'.repeat(width)}┘`, Ink.Cyan);
}
