import type { Point } from '@retro/boa';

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

type TileOf = (cell: number) => Tile | undefined;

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
  { x, y }: Point,
  text: string,
  { ink, paper }: Colours,
): void {
  [...text].forEach((character, i) => {
    screen.rows[y][x + i] = { character, ink, paper };
  });
}

/** Draws one cell of a grid that is `gridWidth` wide, and centred. */
export function drawTile(screen: Screen, gridWidth: number, { x, y }: Point, tile: Tile): void {
  const left = (widthOf(screen) - gridWidth * screen.scale) >> 1;
  const text = screen.scale === 1 ? tile.narrow : tile.wide;
  write(screen, { x: left + x * screen.scale, y }, text, tile);
}

export function writeCentred(screen: Screen, row: number, text: string, ink: number): void {
  write(screen, { x: (widthOf(screen) - text.length) >> 1, y: row }, text, { ink });
}

/** Draws the tile of each cell of a grid, by rows. A cell with no tile is left blank. */
export function drawGrid(screen: Screen, width: number, cells: Uint8Array, tileOf: TileOf): void {
  cells.forEach((cell, i) => {
    const tile = tileOf(cell);
    if (tile) drawTile(screen, width, { x: i % width, y: Math.floor(i / width) }, tile);
  });
}

export function writeLines(screen: Screen, row: number, lines: string[], ink: number): void {
  for (const [i, line] of lines.entries()) writeCentred(screen, row + i, line, ink);
}

/** Centres lines as one block, with their left edges in line. The one at `chosen` stands out. */
export function writeBlock(screen: Screen, row: number, lines: string[], chosen?: number): void {
  const width = Math.max(...lines.map((line) => line.length));
  for (const [i, line] of lines.entries())
    writeCentred(screen, row + i, line.padEnd(width), i === chosen ? Ink.White : Ink.Yellow);
}

/** The numbered lines of a menu, with a mark on the one that is chosen. */
export function menuLines(choices: string[], chosen: number): string[] {
  return choices.map((choice, i) => `${i === chosen ? '>' : ' '} ${i + 1}  ${choice}`);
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
  writeLines(screen, row, lines, ink);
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
