import { checkObject, checkString, throwBadArgument } from '@private/checks';
import type { SvgOptions } from '@retro/kafka-maze';
import { colord, extend } from 'colord';
import names from 'colord/plugins/names';

const COLORS = [
  'wallColor',
  'backgroundColor',
  'solutionColor',
  'startColor',
  'exitColor',
] as const;

function plainColor(name: string, color: string): string {
  const spelling = checkString(name, color).trim().toLowerCase();
  if (spelling === 'none') return spelling;
  const parsed = colord(spelling);
  if (parsed.isValid()) return parsed.toRgbString();
  return throwBadArgument(RangeError, name, 'a name of CSS, #hex, rgb(), hsl() or "none"', color);
}

/**
 * Copies the options of `mazeToSvg` or `layoutToSvg` with each colour spelt as `rgb()` or `rgba()`.
 * Converters to PDF and PNG know few spellings, and draw nothing for the rest.
 *
 * @group Make a book
 * @throws RangeError or TypeError for what is not a name of CSS, `#hex`, `rgb()`, `hsl()` or `none`.
 * @example
 * ```ts
 * import { plainColors } from '@retro/maze-book';
 *
 * console.log(plainColors({ wallColor: 'RebeccaPurple' }).wallColor); // rgb(102, 51, 153)
 * ```
 */
export function plainColors<T extends SvgOptions>(look: T): T {
  // colord takes a plugin only once.
  extend([names]);
  const { colorByDistance: bands } = checkObject('look', look);
  const given = COLORS.filter((name) => look[name] !== undefined);
  return {
    ...look,
    ...Object.fromEntries(given.map((name) => [name, plainColor(name, look[name] as string)])),
    ...(Array.isArray(bands) && {
      colorByDistance: Array.from(bands, (color) => plainColor('colorByDistance[]', color)),
    }),
  };
}
