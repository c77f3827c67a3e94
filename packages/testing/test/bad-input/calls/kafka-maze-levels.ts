import { mazeToJson, mazeToPixels, mazeToText, prim } from '@retro/kafka-maze';
import { maze } from '../samples.ts';
import { each, good, grid, point, rect, SEED } from '../table.ts';

const drawn = { ...grid, 'wrap?': false };
const level = { ...drawn, 'start?': point, 'rooms?': [rect], 'doors?': [point] };
const pixels = mazeToPixels(maze);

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
  findMaze: good(
    { options: { 'minScore?': 0, 'maxScore?': 9999, 'count?': 2 }, make: () => maze },
    { options: 'foreign', minScore: 'fraction', maxScore: 'fraction huge Infinity' },
  ),
  autotileMasks: good({ grid: drawn, 'options?': { neighbours: 8, wallsBeyond: true } }),
  ...each('wallRects wallSegments', good({ grid: drawn })),
  roomGraph: good({ maze: level }),
  mazeToTiled: good({ maze: level, 'options?': { tileSize: 8, image: 'a.png', autotile: true } }),
  tilesetPixels: good({ 'options?': { tileSize: 4 } }),
  connectMask: good({ options: { width: 9, height: 9, mask: () => false, 'parts?': 'join' } }),
  maskFromWord: good({ word: 'I', 'options?': { height: 21 } }),
  maskFromPixels: good({
    pixels: mazeToPixels({ width: 2, height: 2, cells: [1, 1, 1, 0] }),
    'options?': { width: 9, height: 9, invert: false, parts: 'join' },
  }),
  mazeToPixels: good({ maze, 'options?': { cellSize: 2, solution: [point], wallColor: '#000' } }),
  mazeFromPixels: good({ pixels, 'options?': { lightWalls: false } }),
  mazeToJson: good({ maze: level }),
  fieldOfView: good(
    { maze: drawn, options: { from: point, 'radius?': 3 } },
    { radius: 'fraction huge Infinity' },
  ),
  placeLocks: good({ maze, 'options?': { count: 2, seed: 1 } }, { seed: SEED }),
  mazeFromJson: good({ json: mazeToJson(maze) }),
  mazeFromText: good({ text: mazeToText(maze), 'options?': { wall: '#', start: 'S', exit: 'E' } }),
};
