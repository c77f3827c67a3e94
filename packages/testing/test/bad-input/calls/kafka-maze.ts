import { prim } from '@retro/kafka-maze';
import { draft, maze } from '../samples.ts';
import { each, good, grid, point, rect, SEED } from '../table.ts';

const drawn = { ...grid, 'wrap?': false };

export const entry = '@retro/kafka-maze';

export const calls = {
  generateMaze: good(
    {
      'options?': {
        width: 9,
        height: 9,
        seed: 1,
        algorithm: prim,
        wallChance: 0.5,
        solvable: true,
        braid: 0.5,
        wrap: false,
      },
    },
    { seed: SEED },
  ),
  'generateMaze with a mask': good(
    { 'options?': { mask: Array(39 * 23).fill(0) } },
    { mask: 'sparse', 'mask[]': 'anything' },
  ),
  ...each(
    'backtracker eller kruskal prim recursiveDivision sidewinder threeRules wilson',
    good({ draft }),
  ),
  mazeWindow: good(
    { 'options?': { seed: 1, ...rect, wallChance: 0.5 } },
    { seed: SEED, x: 'negative', y: 'negative' },
  ),
  solveMaze: good({ maze }),
  'solveMaze on a grid': good({ maze: drawn, options: { from: point, to: point } }),
  distanceMap: good({ maze: drawn, options: { from: point } }),
};
