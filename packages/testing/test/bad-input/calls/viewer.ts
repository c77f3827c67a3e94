import { world } from '../samples.ts';
import { ANY_INTEGER, each, good, point } from '../table.ts';

const event = { type: 'born', cycle: 0, race: 0, ...point };

export const entry = '@bw/viewer';

const scores = 'computersDestroyed computerDamage robotsDestroyed robots robotHealth';
const standing = { race: 0, rank: 1, soleSurvivor: true, ...each(scores, 0) };

export const calls = {
  describeOutcome: good(
    { standings: [standing], names: ['a'], 'options?': { over: true } },
    each(scores.replace(/\w+/g, 'standings[].$&'), 'huge'),
  ),
  drawWorld: good(
    {
      world,
      'view?': {
        'x?': 1,
        'y?': 1,
        'zoom?': 1,
        'width?': 8,
        'height?': 8,
        'events?': [event],
        'eventCycles?': 9,
        'rays?': true,
        'selected?': { race: 0, id: 0 },
      },
    },
    {
      view: 'foreign',
      ...each('view.x view.y', 'fraction negative'),
      ...each('view.eventCycles view.events[].cycle view.selected.race view.selected.id', 'huge'),
      ...each('view.events[].x view.events[].y', ANY_INTEGER),
    },
  ),
};
