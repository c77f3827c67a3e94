import { addSite, createTerrain, fillRect, Material, SiteShape, type Terrain } from '@bw/terrain';

const WIDTH = 320;
const HEIGHT = 96;
const FLOOR = 80;

/**
 * One level floor. From the robot's zone, to the left: a wall of adamantite. To the right: a wall of
 * metal, a rival computer that does nothing, then a vat of acid.
 */
export function practiceTerrain(): Terrain {
  const blocks = [
    [{ x: 0, y: FLOOR, width: WIDTH, height: HEIGHT - FLOOR }, Material.Adamantite],
    [{ x: 0, y: 0, width: 8, height: FLOOR }, Material.Adamantite],
    [{ x: 120, y: 40, width: 24, height: FLOOR - 40 }, Material.Metal],
    [{ x: 264, y: FLOOR, width: 28, height: 12 }, Material.Acid],
  ] as const;
  const bare = blocks.reduce(
    (terrain, [rect, material]) => fillRect(terrain, rect, material),
    createTerrain({ width: WIDTH, height: HEIGHT }),
  );
  const y = FLOOR - SiteShape.ComputerSide - SiteShape.ZoneSide;
  return [40, 184].reduce((terrain, x) => addSite(terrain, { x, y }), bare);
}
