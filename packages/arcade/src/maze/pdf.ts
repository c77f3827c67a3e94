import { buffer } from 'node:stream/consumers';
import { fileError, readFileBounded, safeText, UsageError } from '@private/shell';
import PdfDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import type { Puzzle } from './book.ts';
import type { Flags } from './flags.ts';

type Document = InstanceType<typeof PdfDocument>;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

// In points, of which an inch has 72.
const MARGIN = 42;
const GUTTER = 24;
const TYPE = { heading: 18, solution: 11, small: 9 } as const;
/** A picture this much wider than high, such as a word, turns the paper. */
const WIDE = 1.25;
const SVG_SIZE = / width="([^"]*)" height="([^"]*)"/;
const SOLUTIONS_ACROSS = 2;
const LARGEST_FONT = 64 * 1024 * 1024;

/** What the fonts that every PDF reader has can show: the characters of Windows-1252. */
const NOT_BUILT_IN = /[^ -~\u00a0-ÿ€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/u;

function chooseFont(document: Document, path: string | undefined, texts: readonly string[]): void {
  if (path === undefined) {
    const [missing] = NOT_BUILT_IN.exec(texts.join('')) ?? [];
    if (missing === undefined) return;
    throw new UsageError(
      `the built-in font has no "${safeText(missing)}": give a --font that does`,
    );
  }
  const bytes = readFileBounded(path, LARGEST_FONT);
  try {
    document.font(bytes);
  } catch {
    throw fileError('read', path, 'it is not a TrueType or OpenType font');
  }
}

function writeLine(
  document: Document,
  text: string,
  size: number,
  box: Box,
  align: 'left' | 'right' = 'left',
): void {
  const oneLine = { width: box.width, height: 1.5 * size, ellipsis: true, align };
  document.fontSize(size).fillColor('black').text(text, box.x, box.y, oneLine);
}

function drawMaze(document: Document, heading: string, size: number, svg: string, box: Box): void {
  writeLine(document, heading, size, box);
  const top = 2 * size;
  // With no size of its own, the picture takes that of the box.
  const elastic = svg.replace(SVG_SIZE, '');
  const fit = { width: box.width, height: box.height - top, preserveAspectRatio: 'xMidYMin meet' };
  drawSvg(document, elastic, box.x, box.y + top, fit);
}

/** Starts a page with its footer, and gives the space above that. */
function addPage(document: Document, left: string, right: string): Box {
  const { width, height } = document.addPage().page;
  const half = width / 2 - MARGIN;
  const footer = { x: MARGIN, y: height - MARGIN, width: half, height: TYPE.small };
  writeLine(document, left, TYPE.small, footer);
  writeLine(document, right, TYPE.small, { ...footer, x: width / 2 }, 'right');
  return { x: MARGIN, y: MARGIN, width: 2 * half, height: height - 2 * MARGIN - GUTTER };
}

function partOf(page: Box, place: number, across: number): Box {
  const [width, height] = [page.width, page.height].map(
    (side) => (side + GUTTER) / across - GUTTER,
  );
  const x = page.x + (place % across) * (width + GUTTER);
  return { x, y: page.y + Math.floor(place / across) * (height + GUTTER), width, height };
}

function isWide({ svg }: Puzzle): boolean {
  const [, width, height] = SVG_SIZE.exec(svg) ?? [];
  return Number(width) > WIDE * Number(height);
}

/** A page for each puzzle, and then their solutions, four to a page. */
export function drawBook(puzzles: readonly Puzzle[], flags: Flags): Promise<Uint8Array> {
  const { paper = 'a4', font } = flags;
  const title = (flags.title ?? '').normalize().replace(/\s+/g, ' ');
  const document = new PdfDocument({
    size: paper.toUpperCase(),
    layout: puzzles.every(isWide) ? 'landscape' : 'portrait',
    margin: 0,
    autoFirstPage: false,
    // A fixed date, so that a seed gives the same file.
    info: { Title: title || 'Mazes', CreationDate: new Date(0) },
  });
  chooseFont(document, font, [title, ...puzzles.map(({ caption }) => caption)]);
  for (const { heading, caption, svg } of puzzles) {
    drawMaze(document, heading, TYPE.heading, svg, addPage(document, title, caption));
  }
  const across = puzzles.length > 1 ? SOLUTIONS_ACROSS : 1;
  for (let first = 0; first < puzzles.length; first += across * across) {
    const page = addPage(document, title, 'Solutions');
    puzzles.slice(first, first + across * across).forEach(({ heading, solvedSvg }, place) => {
      drawMaze(document, heading, TYPE.solution, solvedSvg, partOf(page, place, across));
    });
  }
  document.end();
  return buffer(document);
}
