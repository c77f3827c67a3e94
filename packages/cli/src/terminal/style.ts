import type { Color } from '@bw/terrain';
import { hasColour } from '@private/shell';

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

// The 256 colours of xterm: from 16, a cube of these levels; from 232, a ramp of greys.
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const XTERM_COLORS: readonly Color[] = [
  ...CUBE_LEVELS.flatMap((red) =>
    CUBE_LEVELS.flatMap((green) => CUBE_LEVELS.map((blue): Color => [red, green, blue])),
  ),
  ...Array.from({ length: 24 }, (_, step): Color => [8 + 10 * step, 8 + 10 * step, 8 + 10 * step]),
];

/** The cube is too coarse for dull colours, which would come out in hues that they do not have. */
const LEAST_CHROMA = 48;

function nearestXterm(wanted: Color): number {
  const [most, least] = [Math.max(...wanted), Math.min(...wanted)];
  const grey = (most + least) / 2;
  const color = most - least < LEAST_CHROMA ? [grey, grey, grey] : wanted;
  const gaps = XTERM_COLORS.map((other) =>
    other.reduce((sum, level, i) => sum + (level - color[i]) ** 2, 0),
  );
  return 16 + gaps.indexOf(Math.min(...gaps));
}

/** A picture asks for thousands of colours, of which few differ. */
const xtermCodes = new Map<string, string>();

function xtermCode(color: Color): string {
  const code = xtermCodes.get(color.join()) ?? `5;${nearestXterm(color)}`;
  xtermCodes.set(color.join(), code);
  return code;
}

function trueCode(color: Color): string {
  return `2;${color.join(';')}`;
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
  const { COLORTERM = '', FORCE_COLOR, COLUMNS } = process.env;
  const columns = stream.columns || Number.parseInt(COLUMNS ?? '', 10) || USUAL_WIDTH;
  const width = Math.min(MOST_WIDTH, Math.max(LEAST_WIDTH, columns));
  if (!hasColour(stream)) return { ...PLAIN_STYLE, width };
  const code = /^(truecolor|24bit)$/.test(COLORTERM) || FORCE_COLOR === '3' ? trueCode : xtermCode;
  const dress = (text: string, on: string, off: string): string => `\x1b[${on}m${text}\x1b[${off}m`;
  return {
    isColoured: true,
    width,
    bold: (text) => dress(text, '1', '22'),
    dim: (text) => dress(text, '2', '22'),
    paint: (text, ink, paper) =>
      paper
        ? dress(text, `38;${code(ink)};48;${code(paper)}`, '39;49')
        : dress(text, `38;${code(ink)}`, '39'),
  };
}
