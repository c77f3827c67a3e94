import { checkBoolean, checkInteger, checkObject, throwBadArgument } from '@private/checks';
import { offsetX, type Point, wrapX } from '../geometry.ts';
import { Material } from '../material.ts';
import { checkTerrain, type Terrain } from '../terrain.ts';
import { type Ground, openGround, stepBy } from './ground.ts';
import { searchRoute } from './search.ts';

/** A way for a robot to go from a zone to where its stun ray reaches another computer. */
export interface Route {
  /** The robot's centre at the start and after each step, falls included. */
  readonly path: readonly Point[];
  /** The number of steps, in pixels. */
  readonly length: number;
  /** How many of those steps have metal to dig first. */
  readonly metal: number;
  /** The gaps to bridge. With any, the route needs a builder as well. */
  readonly bridges: number;
}

/** Which route to look for. */
export interface RouteOptions {
  /** The number of the site where the robot starts. */
  readonly from: number;
  /** The number of the site that it attacks. */
  readonly to: number;
  /** Whether gaps of up to 36 pixels may be bridged. Default: `true`. */
  readonly bridges?: boolean;
}

/** The verdict on one ordered pair of sites. */
export interface RouteCheck {
  readonly from: number;
  readonly to: number;
  /** `undefined` when none was found. */
  readonly route: Route | undefined;
}

function measureRoute({ width, pixels }: Ground, places?: readonly number[]): Route | undefined {
  if (!places) return undefined;
  const path = [{ x: places[0] % width, y: Math.floor(places[0] / width) }];
  const dug = new Set<number>();
  let [metal, bridges] = [0, 0];
  for (const place of places.slice(1)) {
    const { x, y } = path[path.length - 1];
    const dx = offsetX(x, place % width, width);
    const step = stepBy(Math.sign(dx), Math.floor(place / width) - y);
    const dugBefore = dug.size;
    for (const offset of step.edge) {
      const index = (y + offset.y) * width + wrapX(x + offset.x, width);
      if (pixels[index] === Material.Metal) dug.add(index);
    }
    if (dug.size > dugBefore) metal++;
    if (Math.abs(dx) > 1) bridges++;
    for (let along = 1; along <= Math.max(1, Math.abs(dx)); along++) {
      path.push({ x: wrapX(x + along * step.x, width), y: y + step.y });
    }
  }
  return { path, length: path.length - 1, metal, bridges };
}

/**
 * Looks for a quick route by the rules of the game: the robot rolls, climbs 45°, falls, digs metal,
 * bridges gaps and never touches acid. Any route found can be followed. One that needs other tricks,
 * such as building a ramp, is not found.
 *
 * @throws A `TypeError` or `RangeError` unless `from` and `to` are two sites of the map.
 * @group Checking routes
 * @example
 * ```ts
 * import { findRoute, generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const route = findRoute(terrain, { from: 0, to: 1, bridges: false });
 * console.log(route ? `${route.length} pixels, ${route.metal} through metal` : 'no route');
 * ```
 */
export function findRoute(terrain: Terrain, options: RouteOptions): Route | undefined {
  const { sites } = checkTerrain(terrain);
  const { from, to, bridges = true } = checkObject('options', options);
  if (sites.length < 2)
    throwBadArgument(RangeError, 'the number of sites', 'at least 2', sites.length);
  checkInteger('from', from, 0, sites.length - 1);
  if (checkInteger('to', to, 0, sites.length - 1) === from)
    throwBadArgument(RangeError, 'to', 'another site than from', to);
  checkBoolean('bridges', bridges);
  const ground = openGround(terrain);
  return measureRoute(ground, searchRoute(ground, sites[from], sites[to], bridges));
}

/**
 * Does what {@link findRoute} does from each site to the next, and back, since a robot cannot climb
 * what it fell down. The last site's next is the first. A map with fewer than two sites gives nothing.
 *
 * @throws A `TypeError` if `terrain` is not a map.
 * @group Checking routes
 * @example
 * ```ts
 * import { checkRoutes, generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1, style: 'depths' });
 * console.log(checkRoutes(terrain).every(({ route }) => route !== undefined)); // true
 * ```
 */
export function checkRoutes(terrain: Terrain): RouteCheck[] {
  const { sites } = checkTerrain(terrain);
  const ground = openGround(terrain);
  const check = (from: number, to: number): RouteCheck => ({
    from,
    to,
    route: measureRoute(ground, searchRoute(ground, sites[from], sites[to], true)),
  });
  const links = sites.length > 2 ? sites.length : Math.max(0, sites.length - 1);
  return Array.from({ length: links }, (_, site) => {
    const next = (site + 1) % sites.length;
    return [check(site, next), check(next, site)];
  }).flat();
}
