import type { Session } from '@bw/debugger';
import { inspectWorld, Rules } from '@bw/server-core';
import { Material, materialAt, type Point, rayPixels } from '@bw/terrain';

const COLUMNS = 73;
const ROWS = 15;
/** A character is about twice as tall as it is wide. */
const PIXELS_PER_ROW = 2;

const SIGNS: ReadonlyMap<number, string> = new Map([
  [Material.Metal, '%'],
  [Material.Adamantite, '#'],
  [Material.Acid, '~'],
  [Material.Computer, 'C'],
  [Material.Zone, '.'],
]);
const LEGEND = '@ robot  * arm tip  0-7 others  % metal  # adamantite  ~ acid  C computer  . zone';

/** The robot's neighbourhood, in characters. */
export function showSurroundings(session: Session): string[] {
  const { terrain } = session.world;
  const { robots } = inspectWorld(session.world);
  const own = robots.find(({ race, id }) => race === session.race && id === session.id);
  const centre = (own ?? session.death) as Point;
  const tip = own && rayPixels({ x: own.x, y: own.y, angle: own.arm, range: own.tipStep }).at(-1);

  function isWithin(point: Point, x: number, y: number, radiusSquared: number): boolean {
    const apart = (((x - point.x) % terrain.width) + terrain.width) % terrain.width;
    return Math.min(apart, terrain.width - apart) ** 2 + (y - point.y) ** 2 <= radiusSquared;
  }

  function signAt(x: number, y: number): string {
    if (tip && (isWithin(tip, x, y, 0) || isWithin(tip, x, y + 1, 0))) return '*';
    const robot = robots.find((each) => isWithin(each, x, y, Rules.RobotRadiusSquared));
    if (robot) return robot === own ? '@' : String(robot.race);
    // Of the two pixels, one that is not empty is shown, so that nothing thin is missed.
    return SIGNS.get(materialAt(terrain, x, y)) ?? SIGNS.get(materialAt(terrain, x, y + 1)) ?? ' ';
  }

  const rows = Array.from({ length: ROWS }, (_, row) => {
    const y = centre.y + (row - (ROWS >> 1)) * PIXELS_PER_ROW;
    return Array.from({ length: COLUMNS }, (_, column) =>
      signAt(centre.x + column - (COLUMNS >> 1), y),
    ).join('');
  });
  return [`x ${centre.x}, y ${centre.y}`, ...rows, LEGEND];
}
