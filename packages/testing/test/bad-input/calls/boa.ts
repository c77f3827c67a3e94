import { boaGrid, boaToJson, startBoaRound } from '@retro/boa';
import { boa } from '../samples.ts';
import { ANY_INTEGER, each, good, grid, point, SEED } from '../table.ts';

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
  ...each('restartBoa boaBody suggestBoaMove boaToJson startBoaRound', good({ boa })),
  stepBoa: good({ boa, 'direction?': 'up' }, { direction: 'null' }),
  stepBoaRound: good({ round: { ...startBoaRound(boa), turns: ['up'] }, input: 'tick' }),
  boaFromJson: good({ json: boaToJson(boa) }),
  boaMazeOptions: good({ maze: { ...grid, 'exit?': point } }),
  boaCellAt: good({ boa, ...point }, each('x y', ANY_INTEGER)),
  updateBoaGrid: good({ grid: boaGrid(boa), before: boa, after: boa }),
  boaGrid: good({ boa, 'numbers?': { 'boa?': 5, 'prey?': 6 } }, { numbers: 'foreign' }),
  boaDirectionForKey: good({ key: 'ArrowUp', 'control?': 'arrows' }),
  queueBoaTurn: good({ boa, turns: ['up'], direction: 'left' }),
};
