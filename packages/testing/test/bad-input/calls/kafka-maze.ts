import { MAZE_ALGORITHMS, prim } from '@retro/kafka-maze';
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
        pockets: false,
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
  ...each(Object.keys(MAZE_ALGORITHMS).join(' '), good({ draft })),
  growingTreeWith: good({ 'options?': { newest: 0.5 } }),
  traceMaze: good(
    { 'options?': { width: 9, height: 9, seed: 1, algorithm: prim } },
    { seed: SEED },
  ),
  traceSolver: good({ maze: drawn, options: { from: point, to: point } }),
  endlessWindow: good(
    { 'options?': { seed: 1, ...rect, algorithm: prim, wallChance: 0.5 } },
    { seed: SEED, x: 'negative', y: 'negative' },
  ),
  solveMaze: good({ maze }),
  'solveMaze on a grid': good({ maze: drawn, options: { from: point, to: point } }),
  'solveMaze with costs': good({
    maze: drawn,
    options: { from: point, to: [point], 'diagonal?': true, 'cost?': () => 1 },
  }),
  prepareMaze: good({ maze: drawn }),
  distanceMap: good(
    { maze: drawn, options: { from: [point], 'maxSteps?': 5 } },
    { maxSteps: 'huge Infinity' },
  ),
};
