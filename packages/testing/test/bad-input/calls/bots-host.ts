import { readSensors } from '@bw/bots';
import { computer, object } from '../samples.ts';
import { good, nothing } from '../table.ts';

/** The sample's match is over, so its requests reject. */
const playing = { readGameInfo: nothing, readRobotMemory: () => ({ ok: true, words: [] }) };

export const entry = '@bw/bots';

export const calls = {
  readSensors: {
    ...good({ computer }),
    through: (args) => readSensors(args.computer === computer ? playing : args.computer, 0),
  },
  runCrew: good({
    computer,
    options: {
      roles: [{ program: object, tools: [2], 'missiles?': 1, 'sticks?': 2 }],
      'spares?': [5],
      'onSos?': nothing,
      'onCheck?': nothing,
    },
  }),
};
