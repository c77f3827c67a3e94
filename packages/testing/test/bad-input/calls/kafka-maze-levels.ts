import { mazeToJson, mazeToText, prim } from '@retro/kafka-maze';
import { maze } from '../samples.ts';
import { each, good, grid, point, SEED } from '../table.ts';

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
        wallThickness: 0.2,
        outline: true,
        colorByDistance: ['red'],
        title: 'A maze',
        ...each('wallColor backgroundColor solutionColor startColor exitColor', 'red'),
      },
    },
    each('cellSize wallThickness', 'fraction'),
  ),
  connectRegions: good({ grid: drawn }),
  placeEnds: good({ maze: drawn, placement: 'longest' }),
  'placeEnds at points': good({ maze: drawn, placement: { start: point, exit: point } }),
  generateCave: good(
    { 'options?': { width: 9, height: 9, seed: 1, wallChance: 0.5, smoothing: 1 } },
    { seed: SEED },
  ),
  generateDungeon: good(
    {
      'options?': {
        width: 9,
        height: 9,
        seed: 1,
        algorithm: prim,
        ...each('minRoomSize maxRoomSize', 3),
        ...each('roomShare extraDoors deadEnds', 0.5),
      },
    },
    { seed: SEED },
  ),
  mazeDifficulty: good({ maze }),
  hardestMaze: good({ count: 2, make: () => maze }),
  mazeToJson: good({ maze }),
  mazeFromJson: good({ json: mazeToJson(maze) }),
  mazeFromText: good({ text: mazeToText(maze) }),
};
