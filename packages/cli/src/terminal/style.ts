import type { Color } from '@bw/terrain';
import { coloursOf } from '@private/shell';

/** Ways to dress text for one stream. Without colour they all give it back as it is. */
export interface Style {
  readonly isColoured: boolean;
  /** The columns to fit in. */
  readonly width: number;
  bold(text: string): string;
  dim(text: string): string;
  paint(text: string, ink: Color, paper?: Color): string;
}

const USUAL_WIDTH = 80;
const LEAST_WIDTH = 20;
const MOST_WIDTH = 256;
const TRUE_COLOUR_LEVEL = 3;
const LEAST_CHROMA = 48;

/** Among 256 colours, a dull one would come out in a hue that it does not have. */
function greyIfDull(color: Color): Color {
  const [most, least] = [Math.max(...color), Math.min(...color)];
  const grey = (most + least) >> 1;
  return most - least < LEAST_CHROMA ? [grey, grey, grey] : color;
}

const asItIs = (text: string): string => text;

export const PLAIN_STYLE: Style = {
  isColoured: false,
  width: USUAL_WIDTH,
  bold: asItIs,
  dim: asItIs,
  paint: asItIs,
};

export function styleOf(stream: NodeJS.WriteStream = process.stdout): Style {
  const columns = stream.columns || Number.parseInt(process.env.COLUMNS ?? '', 10) || USUAL_WIDTH;
  const colours = coloursOf(stream);
  const shown = (color: Color): Color =>
    colours.level < TRUE_COLOUR_LEVEL ? greyIfDull(color) : color;
  return {
    isColoured: colours.isSupported(),
    width: Math.min(MOST_WIDTH, Math.max(LEAST_WIDTH, columns)),
    bold: colours.bold,
    dim: colours.dim,
    paint: (text, ink, paper) =>
      (paper ? colours.bgRgb(...shown(paper)) : colours).rgb(...shown(ink))(text),
  };
}
