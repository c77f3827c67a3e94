import { container, replay } from '../samples.ts';
import { good } from '../table.ts';

export const entry = '@bw/viewer/player';

export const calls = {
  mountPlayer: good(
    {
      container,
      replay,
      'options?': { cycle: 1, playing: false, speed: 1, live: false, selected: { race: 0, id: 0 } },
    },
    { speed: 'fraction', 'selected.race': 'huge', 'selected.id': 'huge' },
  ),
};
