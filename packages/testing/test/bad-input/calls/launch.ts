import { playLineup, prepareBots } from '@bw/launch';
import { terrain } from '../samples.ts';
import { good, nothing } from '../table.ts';

export const entry = '@bw/launch';

const start = await prepareBots(['idle', 'idle']);

export const calls = {
  prepareBots: good(
    {
      bots: ['idle', 'idle'],
      'options?': { isolation: 'process', budgets: { 'thinkMs?': 1000 }, onDiagnostics: nothing },
    },
    { budgets: 'foreign', 'budgets.thinkMs': 'fraction huge Infinity' },
  ),
  playLineup: {
    ...good({ terrain, 'cycles?': 42 }),
    through: async (options) => playLineup(await start(), options),
  },
};
