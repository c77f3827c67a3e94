import { computer, object } from '../samples.ts';
import { each, good } from '../table.ts';

export const entry = '@bw/bots';

export const calls = {
  ...each('idle miner guard raider blaster champion', good({ computer })),
  isBotName: good({ name: 'idle' }, { name: 'anything' }),
  programKit: good({ object }),
  programBot: good({ object, 'options?': { robots: 1 } }),
};
