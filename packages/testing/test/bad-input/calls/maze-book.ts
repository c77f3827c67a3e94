import { maze } from '../samples.ts';
import { good } from '../table.ts';

export const entry = '@retro/maze-book';

export const calls = {
  mazeBook: good(
    {
      options: {
        puzzles: [{ maze, 'title?': 'One', 'caption?': 'seed 1' }],
        'title?': 'Mazes',
        'keepEnds?': false,
        'sort?': true,
        'solutions?': true,
        'paper?': '6x9',
        'landscape?': true,
        'margin?': 1,
        'gutter?': 1,
        'labels?': { 'maze?': 'Labyrinthe', 'grades?': ['facile'] },
        'outline?': true,
        'wallColor?': 'red',
      },
    },
    { margin: 'fraction', gutter: 'fraction', labels: 'foreign' },
  ),
  plainColors: good({ look: { 'wallColor?': 'red', 'exitColor?': '#123' } }, { look: 'foreign' }),
};
