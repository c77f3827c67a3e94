import { prim } from '@retro/kafka-maze';
import { carveLayout, hexLayout, layoutToJson } from '@retro/kafka-maze/layouts';
import { STATES } from '../samples.ts';
import { each, good, point, SEED } from '../table.ts';

const layout = hexLayout({ columns: 3, rows: 3 });
const maze = carveLayout(layout);
STATES.add(layout).add(maze);

const ANY_NUMBER = 'fraction negative huge';
const shared = { 'floors?': 2, 'stairs?': 0.5 };
const size = { columns: 3, rows: 3, ...shared };

export const entry = '@retro/kafka-maze/layouts';

export const calls = {
  squareLayout: good({ options: { ...size, 'weave?': 0.5 } }),
  ...each('hexLayout triangleLayout', good({ options: size })),
  'hexLayout with a mask': good(
    { options: { columns: 2, rows: 2, 'mask?': [0, 0, 0, 1] } },
    { mask: 'sparse', 'mask[]': 'anything' },
  ),
  'hexLayout with a shape': good({
    options: { 'columns?': 4, 'rows?': 4, 'shape?': { width: 9, height: 9, mask: () => false } },
  }),
  polarLayout: good({ options: { rings: 3, ...shared } }),
  graphLayout: good(
    { options: { rooms: 2, edges: [[0, 1]], 'points?': [point, point] } },
    { 'points[].x': ANY_NUMBER, 'points[].y': ANY_NUMBER },
  ),
  carveLayout: good(
    {
      layout,
      'options?': { seed: 1, algorithm: prim, wallChance: 0.5, braid: 0.5, ends: 'longest' },
    },
    { seed: SEED },
  ),
  'carveLayout with given ends': good({ layout, 'options?': { ends: { start: 0, exit: 1 } } }),
  neighboursOf: good({ layout, room: 0 }),
  placesOf: good({ layout }),
  waysFrom: good({ maze, room: 0 }),
  ...each('passagesOf layoutStats', good({ maze })),
  layoutToJson: good({ maze }),
  layoutFromJson: good({ json: layoutToJson(maze) }),
  solveLayout: good({ maze, 'options?': { from: 0, to: 1 } }),
  layoutDistances: good({ maze, 'options?': { from: 0 } }),
  layoutWalls: good({ maze, 'options?': { openings: false } }),
  roomOutline: good({ layout, room: 0 }),
  layoutBounds: good({ layout, 'floor?': 0 }),
  roomAt: good(
    { layout, point: { ...point, 'floor?': 0 } },
    { 'point.x': ANY_NUMBER, 'point.y': ANY_NUMBER },
  ),
  roomToward: good(
    { maze, room: 0, direction: { ...point, 'floor?': 0 } },
    { 'direction.x': ANY_NUMBER, 'direction.y': ANY_NUMBER, 'direction.floor': 'negative' },
  ),
  layoutToSvg: good(
    {
      maze,
      'options?': {
        solution: [0, 1],
        wallThickness: 0.5,
        colorByDistance: true,
        openings: true,
        cellSize: 5,
        title: 'Maze',
        wallColor: 'red',
      },
    },
    { wallThickness: 'fraction', cellSize: 'fraction' },
  ),
};
