import { checkBytes, describe } from '@private/checks';
import type { Rect } from '@retro/kafka-maze';
import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';

/** Lines that are ready to be written. */
export interface Text {
  readonly height: number;
  /** Writes from the top of an area, at `align` of the way from its left to its right. */
  write(area: Rect, align?: number): void;
}

/** Breaks a text into lines no wider than `width`. It throws for one that would not come out right. */
export type Typesetter = (text: string, size: number, width: number) => Text;

interface FontFile {
  readonly directory: { readonly tables: Record<string, { offset: number; length: number }> };
}

const LEADING = 1.25;
const MAX_LINES = 4;
const MAX_LENGTH = 2000;

export async function openFont(given: Uint8Array | undefined): Promise<Font> {
  const { create } = await import('fontkit');
  if (given === undefined) {
    const { base64 } = (await import('../font/arimo.json')).default;
    return create(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))) as Font;
  }
  checkBytes('font', given);
  try {
    const font = create(given) as Font & FontFile;
    // Tables are read only when they are needed, so a file that was cut short would lose letters.
    const ends = Object.values(font.directory.tables).map(({ offset, length }) => offset + length);
    if (font.type === 'TTF' && Math.max(...ends) <= given.length && font.layout('0')) return font;
  } catch {}
  throw new RangeError('font must be one TrueType or OpenType font: a whole .ttf or .otf file');
}

function checkLetters(font: Font, text: string): void {
  const lacks = (letters: string): boolean =>
    font.layout(letters).glyphs.some(({ id }) => id === 0);
  const missing = [...text].find(
    (letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0) as number) && lacks(letter),
  );
  if (missing === undefined) return;
  throw new RangeError(
    `font has no ${describe(missing)}, which is in ${describe(text)}: give a font that has it`,
  );
}

/** Lines break after spaces, and inside a word only if it is wider than a line. */
function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  const words = text.split(/(?<= )/);
  for (const piece of words.flatMap((word) => (fits(word) ? word : word.split(/(?=\P{M})/u)))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

export function createTypesetter(document: PDFKit.PDFDocument, font: Font): Typesetter {
  const bidi = bidiFactory();

  /** The words and spaces of a line from left to right. The font turns round each word's letters. */
  function inVisualOrder(line: string, direction: 'ltr' | 'rtl'): string[] {
    const embedding = bidi.getEmbeddingLevels(line, direction);
    const { levels } = embedding;
    const mirrored = bidi.getMirroredCharactersMap(line, levels);
    const places = bidi.getReorderedIndices(line, embedding);
    const starts = places.filter(
      (at) => levels[at] !== levels[at - 1] || line[at] === ' ' || line[at - 1] === ' ',
    );
    return starts.map((start) => {
      const end = Math.min(line.length, ...starts.filter((other) => other > start));
      const word = line
        .slice(start, end)
        .replace(/./gs, (unit, i) => mirrored.get(start + i) ?? unit);
      // The font goes by the script, which says nothing of punctuation and is wrong for digits.
      const isTurned = font.layout(word).direction === 'rtl';
      return isTurned === (levels[start] % 2 === 1) ? word : [...word].reverse().join('');
    });
  }

  return (given, size, width) => {
    const text = given.normalize().replace(/[\t\r\n]+/g, ' ');
    const widthOf = (words: string): number => document.fontSize(size).widthOfString(words);
    const lines =
      text.length > MAX_LENGTH ? undefined : wrap(text, (line) => widthOf(line.trim()) <= width);
    if (!lines || lines.length > MAX_LINES) {
      throw new RangeError(
        `${describe(text)} must fit in ${MAX_LINES} lines: shorten it, or give larger paper`,
      );
    }
    checkLetters(font, text);
    const direction = bidi.getEmbeddingLevels(text).paragraphs[0]?.level ? 'rtl' : 'ltr';
    const rows = lines.map((line) => inVisualOrder(line, direction));
    return {
      height: rows.length * size * LEADING,
      write(area, align = 0.5) {
        rows.forEach((words, row) => {
          const spare = words.reduce((left, word) => left - widthOf(word), area.width);
          let x = area.x + spare * align;
          for (const word of words) {
            document
              .fillColor('black', 1)
              .text(word, x, area.y + row * size * LEADING, { lineBreak: false });
            x += widthOf(word);
          }
        });
      },
    };
  };
}
