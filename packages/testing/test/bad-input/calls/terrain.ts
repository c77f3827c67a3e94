import { encodeTerrain, gridSizeFor, Material, terrainPixels } from '@bw/terrain';
import { generateMaze } from '@retro/kafka-maze';
import { blank, terrain } from '../samples.ts';
import { ANY_INTEGER, each, good, point, rect, SEED } from '../table.ts';

const ray = { ...point, angle: 0, range: 9 };
const disc = { ...point, radius: 2 };
const DISC = each('disc.x disc.y', ANY_INTEGER);
const RECT = { 'rect.x': ANY_INTEGER, 'rect.y': ANY_INTEGER };
const RAY = { ...each('ray.x ray.y', 'negative'), 'ray.angle': ANY_INTEGER };

export const entry = '@bw/terrain';

export const calls = {
  createTerrain: good({ size: { width: 64, height: 64 } }),
  generateTerrain: good(
    { 'options?': { seed: 1, players: 2, style: 'flat', width: 256, height: 200 } },
    { seed: SEED },
  ),
  terrainFromPixels: good(
    { picture: { width: 128, height: 128, pixels: terrainPixels(blank), 'sites?': [point] } },
    { 'picture.sites[].x': ANY_INTEGER },
  ),
  gridSizeFor: good({ 'options?': { players: 2, cellSize: 32 } }),
  terrainFromGrid: good({
    grid: (({ width, height, cells }) => ({ width, height, cells }))(
      generateMaze(gridSizeFor({ cellSize: 32 })),
    ),
    'options?': { players: 2, cellSize: 32 },
  }),
  ...each('terrainPixels encodeTerrain checkRoutes', good({ terrain })),
  decodeTerrain: good({ bytes: encodeTerrain(blank) }),
  addSite: good({ terrain: blank, site: point }, { 'site.x': ANY_INTEGER }),
  fillRect: good(
    { terrain: blank, rect, material: Material.Metal },
    { ...RECT, 'rect.width': 'huge', 'rect.height': 'huge' },
  ),
  fillDisc: good({ terrain: blank, disc, material: Material.Metal }, DISC),
  digDisc: good({ terrain, disc }, DISC),
  changedRects: good({ before: terrain, after: terrain }),
  terrainWindow: good({ terrain, rect }, RECT),
  materialAt: good({ terrain, ...point }, each('x y', ANY_INTEGER)),
  rayPixels: good({ ray }, RAY),
  castRay: good({ terrain, ray }, RAY),
  findRoute: good({ terrain, options: { from: 0, to: 1, 'bridges?': true } }),
};
