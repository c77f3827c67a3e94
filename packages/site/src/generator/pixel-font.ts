import opentype from 'opentype.js';
import { ACCENTS, GLYPHS, type Picture } from '../shared/glyphs.ts';

const UNIT = 128;
const ROWS_PER_EM = 8;
const ROWS_ABOVE_BASELINE = 7;
const ACCENTED = 'àâçèéêëîïôùûüÀÂÇÈÉÊËÎÏÔÙÛÜ';
const LOOK_ALIKES = { '’': "'", '\u00a0': ' ', '−': '-', '–': '-' };
const DOTLESS_I = 'ı';

function trace(path: opentype.Path, picture: Picture, left: number, top: number): void {
  picture.forEach((row, y) => {
    const upper = (ROWS_ABOVE_BASELINE - top - y) * UNIT;
    for (const run of row.matchAll(/#+/g)) {
      const [from, to] = [left + run.index, left + run.index + run[0].length];
      path.moveTo(from * UNIT, upper - UNIT);
      path.lineTo(to * UNIT, upper - UNIT);
      path.lineTo(to * UNIT, upper);
      path.lineTo(from * UNIT, upper);
      path.close();
    }
  });
}

function accentRow(letter: string, accent: string): number {
  if (accent === '\u0327') return ROWS_ABOVE_BASELINE;
  return letter === letter.toLowerCase() ? -1 : -3;
}

function makeGlyph(character: string, drawnAs: string): opentype.Glyph {
  const [letter, accent] = drawnAs.normalize('NFD');
  const picture = GLYPHS[accent && letter === 'i' ? DOTLESS_I : letter];
  const width = picture[0].length;
  const path = new opentype.Path();
  trace(path, picture, 0, 0);
  if (accent) trace(path, ACCENTS[accent], (width - 6) / 2, accentRow(letter, accent));
  const unicode = character.charCodeAt(0);
  const name = `uni${unicode.toString(16).toUpperCase().padStart(4, '0')}`;
  return new opentype.Glyph({ name, unicode, advanceWidth: (width + 1) * UNIT, path });
}

/** The site's own glyphs as an OpenType font, so that pixel lettering is still real text. */
export function makePixelFont(): Uint8Array {
  const own = [...Object.keys(GLYPHS), ...ACCENTED].map((character) => [character, character]);
  const glyphs = [...own, ...Object.entries(LOOK_ALIKES)].map(([character, drawnAs]) =>
    makeGlyph(character, drawnAs),
  );
  const missing = new opentype.Glyph({
    name: '.notdef',
    advanceWidth: UNIT,
    path: new opentype.Path(),
  });
  const font = new opentype.Font({
    familyName: 'Retro Pixel',
    styleName: 'Regular',
    unitsPerEm: ROWS_PER_EM * UNIT,
    ascender: (ROWS_ABOVE_BASELINE + 1) * UNIT,
    descender: -UNIT,
    glyphs: [missing, ...glyphs],
  });
  return new Uint8Array(font.toArrayBuffer());
}
