import { checkInteger, checkObject, checkOneOf, refuse } from '@private/checks';
import type { Seed } from '@retro/rng';
import { checkSide, MapLimits, type Terrain } from '../terrain.ts';
import { drawComplex } from './complex.ts';
import { openDice } from './dice.ts';
import { MIN_SITE_SPACING } from './fairness.ts';
import { drawFlat } from './flat.ts';
import { closeRing } from './ring.ts';

/** The styles that {@link generateTerrain} knows, the default first. */
export const TERRAIN_STYLES = ['complex', 'flat'] as const;

/** `complex` has several storeys and routes. `flat` has one level floor and no acid. */
export type TerrainStyle = (typeof TERRAIN_STYLES)[number];

/** What map to make. */
export interface TerrainOptions {
  /** The same seed and options always give the same map. The default is 0. */
  readonly seed?: Seed;
  /** From 1 to 8. The default is 2. */
  readonly players?: number;
  /** The default is `complex`. */
  readonly style?: TerrainStyle;
  /**
   * From 64 for each player to 1,024. The default is the widest that `players` divides. With any
   * other, some neighbours are one pixon further apart than others.
   */
  readonly width?: number;
  /** From 64 to 1,024. The default is 336 for `complex` and 128 for `flat`. */
  readonly height?: number;
}

const STYLES = {
  complex: { draw: drawComplex, height: 336 },
  flat: { draw: drawFlat, height: 128 },
} as const;

export function checkPlayers(players: unknown = 2): number {
  return checkInteger('players', players, 1, MapLimits.MaxSites);
}

/**
 * Makes a fair map: it looks the same from every site, to the left as to the right, and a robot
 * that rolls straight on and digs what stops it arrives under the next computer.
 *
 * @example
 * ```ts
 * const terrain = generateTerrain({ seed: 1, players: 2 }); // 1,024 × 336, sites 512 apart
 * ```
 */
export function generateTerrain(options: TerrainOptions = {}): Terrain {
  const players = checkPlayers(checkObject('options', options).players);
  const { style = 'complex', width = MapLimits.MaxSide - (MapLimits.MaxSide % players) } = options;
  const { draw, height: usualHeight } = STYLES[checkOneOf('style', style, TERRAIN_STYLES)];
  const { seed = 0, height = usualHeight } = options;
  const least = players * MIN_SITE_SPACING;
  if (checkSide('width', width) < least) {
    refuse(RangeError, 'width', `at least ${least} for ${players} players`, width);
  }
  // Styles draw from a site to half-way to the next. The rest is its mirror image.
  const half = Math.floor(width / players / 2);
  const size = { width: half + 1, height: checkSide('height', height) };
  return closeRing(draw(size, openDice(seed)), width, players, (offset, spacing) =>
    Math.min(offset, spacing - offset, half),
  );
}
