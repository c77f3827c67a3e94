import { checkInteger, checkObject, checkOneOf, throwBadArgument } from '@private/checks';
import type { Seed } from '@retro/rng';
import { checkSide, MapLimits, type Terrain } from '../terrain.ts';
import { drawComplex } from './complex.ts';
import { drawDepths } from './depths.ts';
import { MIN_SITE_SPACING } from './fairness.ts';
import { drawFlat } from './flat.ts';
import { openRandom } from './random.ts';
import { repeatSector } from './ring.ts';

/**
 * The styles that {@link generateTerrain} knows, the default first.
 *
 * @group Making a map
 */
export const TERRAIN_STYLES = ['complex', 'flat', 'depths'] as const;

/**
 * `complex` has storeys above a floor that links the sites. `flat` has that floor alone, and no acid.
 * `depths` has no such floor: robots must climb, drop, bridge and choose where to dig.
 */
export type TerrainStyle = (typeof TERRAIN_STYLES)[number];

/** What map to make. */
export interface TerrainOptions {
  /** The same seed and options always give the same map. Default: 0. */
  readonly seed?: Seed;
  /** From 1 to 8. Default: 2. */
  readonly players?: number;
  /** Default: `complex`. */
  readonly style?: TerrainStyle;
  /**
   * From 64 for each player (128 for `depths`) to 1,024. Default: the widest that `players` divides.
   * With any other, some neighbours are one pixel further apart than others.
   */
  readonly width?: number;
  /** From 64 (160 for `depths`) to 1,024. Default: 336, or 128 for `flat` and 280 for `depths`. */
  readonly height?: number;
}

const STYLES = {
  complex: { draw: drawComplex, height: 336, spacing: MIN_SITE_SPACING, lowest: MapLimits.MinSide },
  flat: { draw: drawFlat, height: 128, spacing: MIN_SITE_SPACING, lowest: MapLimits.MinSide },
  depths: { draw: drawDepths, height: 280, spacing: 128, lowest: 160 },
} as const;

export function checkPlayers(players: unknown = 2): number {
  return checkInteger('players', players, 1, MapLimits.MaxSites);
}

/**
 * Makes a fair map, which looks the same from every site, to the left as to the right. Except in
 * the `depths`, a robot that rolls straight on and digs what stops it arrives under the next computer.
 *
 * @throws A `TypeError` or `RangeError` that names an option of the wrong type or out of range.
 * @group Making a map
 * @example
 * ```ts
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1, players: 2 });
 * console.log(terrain.width, terrain.height); // 1024 336
 * ```
 */
export function generateTerrain(options: TerrainOptions = {}): Terrain {
  const players = checkPlayers(checkObject('options', options).players);
  const { style = 'complex', width = MapLimits.MaxSide - (MapLimits.MaxSide % players) } = options;
  const {
    draw,
    height: usualHeight,
    spacing,
    lowest,
  } = STYLES[checkOneOf('style', style, TERRAIN_STYLES)];
  const { seed = 0, height = usualHeight } = options;
  const least = players * spacing;
  if (checkSide('width', width) < least) {
    throwBadArgument(RangeError, 'width', `at least ${least} for ${players} players`, width);
  }
  if (checkSide('height', height) < lowest)
    throwBadArgument(RangeError, 'height', `at least ${lowest} for the style ${style}`, height);
  // Styles draw from a site to half-way to the next. The rest is its mirror image.
  const half = Math.floor(width / players / 2);
  const size = { width: half + 1, height };
  return repeatSector(draw(size, openRandom(seed)), width, players, (offset, apart) =>
    Math.min(offset, apart - offset, half),
  );
}
