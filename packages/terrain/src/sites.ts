import { checkInteger, checkObject } from '@private/checks';
import { type Point, type Rect, wrapX } from './geometry.ts';
import { Material } from './material.ts';
import { paintRect } from './paint.ts';
import { checkTerrain, MapLimits, type Terrain, type TerrainSize } from './terrain.ts';

/**
 * The shape of a site: a computer, with its creation zone under it.
 *
 * @group Drawing and digging
 */
export const SiteShape = {
  /** Original. */
  ComputerSide: 42,
  /** Original. */
  ZoneSide: 11,
  /** Inferred: from the computer's left edge to the zone's. */
  ZoneInset: 15,
} as const;

export const SITE_HEIGHT: number = SiteShape.ComputerSide + SiteShape.ZoneSide;

/** From a computer's top left to the middle of its zone, where robots appear. */
export const ZONE_CENTER: Point = {
  x: SiteShape.ZoneInset + (SiteShape.ZoneSide >> 1),
  y: SiteShape.ComputerSide + (SiteShape.ZoneSide >> 1),
};

export function computerRect({ x, y }: Point): Rect {
  return { x, y, width: SiteShape.ComputerSide, height: SiteShape.ComputerSide };
}

export function zoneRect({ x, y }: Point): Rect {
  const { ComputerSide, ZoneSide, ZoneInset } = SiteShape;
  return { x: x + ZoneInset, y: y + ComputerSide, width: ZoneSide, height: ZoneSide };
}

function overlap(a: Rect, b: Rect, width: number): boolean {
  const shareColumns = wrapX(b.x - a.x, width) < a.width || wrapX(a.x - b.x, width) < b.width;
  return shareColumns && a.y < b.y + b.height && b.y < a.y + a.height;
}

function sitesOverlap(a: Point, b: Point, width: number): boolean {
  const parts = [computerRect(b), zoneRect(b)];
  return [computerRect(a), zoneRect(a)].some((part) =>
    parts.some((other) => overlap(part, other, width)),
  );
}

/** The place of a site that fits after these, with its x wrapped. */
export function checkSite(
  { width, height }: TerrainSize,
  sites: readonly Point[],
  topLeft: Point,
): Point {
  const site = {
    x: wrapX(checkInteger('site.x', checkObject('site', topLeft).x), width),
    y: checkInteger('site.y', topLeft.y, 0, height - SITE_HEIGHT),
  };
  checkInteger('the number of sites', sites.length + 1, 1, MapLimits.MaxSites);
  const clash = sites.findIndex((other) => sitesOverlap(site, other, width));
  if (clash >= 0) {
    throw new RangeError(
      `site must not overlap another, got (${site.x}, ${site.y}), which overlaps site ${clash}`,
    );
  }
  return site;
}

/**
 * Adds the next player's computer, by its top left, and the zone under it.
 *
 * A site may straddle the seam.
 *
 * @group Drawing and digging
 * @throws RangeError when the site would overlap another, leave the map or be the ninth.
 * @example
 * ```ts
 * import { addSite, createTerrain } from '@bw/terrain';
 *
 * const terrain = createTerrain({ width: 512, height: 128 });
 * const forTwo = addSite(addSite(terrain, { x: 20, y: 47 }), { x: 276, y: 47 });
 * console.log(forTwo.sites.length); // 2
 * ```
 */
export function addSite(terrain: Terrain, topLeft: Point): Terrain {
  const site = checkSite(checkTerrain(terrain), terrain.sites, topLeft);
  const withComputer = paintRect(terrain, computerRect(site), Material.Computer);
  return {
    ...paintRect(withComputer, zoneRect(site), Material.Zone),
    sites: [...terrain.sites, site],
  };
}
