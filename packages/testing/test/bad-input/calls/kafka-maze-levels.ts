import { mazeToJson, mazeToText } from '@retro/kafka-maze';
import { maze } from '../samples.ts';
import { each, good, grid, point } from '../table.ts';

const drawn = { ...grid, 'wrap?': false };

export const entry = '@retro/kafka-maze';

export const calls = {
  findRegions: good({ maze: drawn }),
  mazeStats: good({ maze }),
  mazeToText: good({ maze, 'options?': { style: 'ascii', solution: [point] } }),
  mazeToSvg: good(
    {
      maze,
      'options?': {
        style: 'lines',
        solution: [point],
        cellSize: 8,
        title: 'A maze',
        ...each('wallColor backgroundColor solutionColor startColor exitColor', 'red'),
      },
    },
    { cellSize: 'fraction' },
  ),
  mazeToJson: good({ maze }),
  mazeFromJson: good({ json: mazeToJson(maze) }),
  mazeFromText: good({ text: mazeToText(maze) }),
};
