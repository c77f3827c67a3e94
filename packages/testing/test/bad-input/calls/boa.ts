import { boa } from '../samples.ts';
import { each, good, grid, SEED } from '../table.ts';

export const entry = '@retro/boa';

export const calls = {
  createBoa: good(
    {
      'options?': {
        seed: 1,
        width: 20,
        height: 20,
        start: { x: 9, y: 9 },
        record: 0,
        ...boa.rules,
      },
    },
    { seed: SEED, record: 'huge' },
  ),
  'createBoa with walls': good({ 'options?': { walls: { ...grid, cells: [...grid.cells] } } }),
  ...each('restartBoa boaBody suggestBoaMove', good({ boa })),
  stepBoa: good({ boa, 'direction?': 'up' }),
  boaGrid: good({ boa, 'numbers?': { 'boa?': 5, 'prey?': 6 } }, { numbers: 'foreign' }),
  boaDirectionForKey: good({ key: 'ArrowUp', 'control?': 'arrows' }),
  queueBoaTurn: good({ boa, turns: ['up'], direction: 'left' }),
};
