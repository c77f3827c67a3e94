import type { Rect } from '@retro/kafka-maze';
import type { Sheet } from './paper.ts';
import type { Part } from './pictures.ts';
import { createTypesetter, openFont } from './text.ts';

/** A picture with a heading above it, and lines of small text below. */
export interface Plate {
  readonly heading: string;
  /** Drawn only for its page, so that a book's pictures are never all in memory. */
  svg(): string;
  readonly size: Part;
  readonly notes: readonly string[];
}

/** Its plates fill a square grid. */
export interface Page {
  readonly plates: readonly Plate[];
  readonly across: number;
}

// In points, of which an inch has 72.
const GAP = 10;
const BETWEEN_PLATES = 20;
const TYPE = { heading: 16, smallHeading: 10, note: 8 } as const;
const PAGE_NUMBER_WIDTH = 20;
const LEAST_PICTURE = 18;
/** A picture this much wider than high, such as a word, is turned to run up a tall page. */
const VERY_WIDE = 2;

function partOf(area: Rect, place: number, across: number): Rect {
  const [stepX, stepY] = [area.width, area.height].map((side) => (side + BETWEEN_PLATES) / across);
  return {
    x: area.x + (place % across) * stepX,
    y: area.y + Math.floor(place / across) * stepY,
    width: stepX - BETWEEN_PLATES,
    height: stepY - BETWEEN_PLATES,
  };
}

export async function printPages(
  pages: readonly Page[],
  sheet: Sheet,
  title: string,
  fontFile?: Uint8Array,
) {
  // These are large, and PDFKit needs ES modules, which not every `require` can load.
  const [{ default: PdfDocument }, { toBytes }, { default: drawSvg }, font] = await Promise.all([
    import('pdfkit'),
    import('pdfkit/output'),
    import('svg-to-pdfkit'),
    openFont(fontFile),
  ]);
  const document = new PdfDocument({
    size: sheet.size,
    margin: 0,
    autoFirstPage: false,
    // PDFKit takes a font that is already open, though its types do not say so.
    font: font as unknown as string,
    // A fixed date, so that the same book is the same file.
    info: { Title: title || 'Mazes', CreationDate: new Date(0) },
  });
  const typeset = createTypesetter(document, font);
  const footer = typeset(title, TYPE.note, sheet.areaOf(1).width - 2 * PAGE_NUMBER_WIDTH);

  function drawPlate({ heading, svg, size, notes }: Plate, area: Rect, type: number): void {
    const head = typeset(heading, type, area.width);
    head.write(area);
    let bottom = area.y + area.height;
    for (const note of notes.map((text) => typeset(text, TYPE.note, area.width)).reverse()) {
      bottom -= note.height;
      note.write({ ...area, y: bottom });
    }
    const top = area.y + head.height;
    if (bottom - top < LEAST_PICTURE) {
      throw new RangeError('paper must have room for a maze between its texts');
    }
    const isWide = size.width > VERY_WIDE * size.height;
    const isTurned = isWide && !size.isUpright && bottom - top > area.width;
    const [along, across] = isTurned ? [bottom - top, area.width] : [area.width, bottom - top];
    const scale = Math.min(along / size.width, across / size.height);
    const [width, height] = [size.width * scale, size.height * scale];
    document.save().translate(area.x + area.width / 2, (top + bottom) / 2);
    drawSvg(document.rotate(isTurned ? -90 : 0), svg(), -width / 2, -height / 2, { width, height });
    document.restore();
  }

  pages.forEach(({ plates, across }, i) => {
    document.addPage();
    const page = i + 1;
    const area = sheet.areaOf(page);
    const number = typeset(`${page}`, TYPE.note, area.width);
    const bottom = area.y + area.height;
    number.write({ ...area, y: bottom - number.height }, page % 2);
    footer.write({ ...area, y: bottom - footer.height });
    const body = { ...area, height: area.height - Math.max(number.height, footer.height) - GAP };
    const type = across > 1 ? TYPE.smallHeading : TYPE.heading;
    for (const [place, plate] of plates.entries())
      drawPlate(plate, partOf(body, place, across), type);
  });
  const bytes = toBytes(document);
  document.end();
  return bytes;
}
