import { Item } from '@bw/r42-vm';
import { object, replay, session, terrain } from '../samples.ts';
import { each, good } from '../table.ts';

export const entry = '@bw/debugger';

export const calls = {
  debugProgram: good({
    object,
    'options?': { address: 0, sticks: 1, tools: [Item.Hammer], missiles: 0, terrain, cycles: 84 },
  }),
  debugReplay: good({ replay, options: { race: 0, id: 0, 'objects?': [object] } }),
  listLives: good({ replay }),
  ...each(
    'addBreakpoint addWatchpoint addressOf',
    good({ session, place: 0 }, { place: 'mistyped' }),
  ),
  'addressOf a line': good(
    { session, place: { line: 1, 'file?': object.sources[0].file } },
    { place: 'mistyped' },
  ),
  removeBreakpoint: good({ session, id: session.breakpoints[0].id }),
  ...each(
    'step stepBack',
    good({ session, 'options?': { count: 1, by: 'line' } }, { count: 'huge' }),
  ),
  ...each('resume resumeBack', good({ session, 'options?': { resets: true } })),
  goToCycle: good({ session, cycle: 1 }, { cycle: 'huge' }),
  readWords: good({ session, address: 0, count: 1 }),
  nameOf: good({ session, address: 0 }),
  instructionAt: good({ session, 'address?': 0 }),
  explainReset: good({ session }),
  describeHarm: good({ harm: { cause: 'blast', 'by?': 0 } }),
};
