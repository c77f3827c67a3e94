import { type Grid, type Maze, mazeDifficulty, mazeStats } from '@retro/kafka-maze';
import { type LayoutMaze, layoutStats } from '@retro/kafka-maze/layouts';
import { make } from '../../shared/dom.ts';
import { grouped } from '../../shared/format.ts';
import type { Recipe } from './recipe.ts';

type Figures = Record<string, number | string>;

function gridFigures(grid: Grid | Maze): Figures {
  const { solutionLength, deadEnds, junctions, loops, regions } = mazeStats(grid);
  const shape = { 'Dead ends': deadEnds, Junctions: junctions, Loops: loops };
  if (!('start' in grid)) return shape;
  if (solutionLength === undefined) return { 'Steps out': 'no way', ...shape, Regions: regions };
  return {
    'Steps out': solutionLength,
    ...shape,
    Difficulty: mazeDifficulty(grid).score,
  };
}

function layoutFigures(carved: LayoutMaze): Figures {
  const { solutionLength = 'no way', deadEnds, junctions, loops, rooms } = layoutStats(carved);
  return {
    'Steps out': solutionLength,
    'Dead ends': deadEnds,
    Junctions: junctions,
    Loops: loops,
    Rooms: rooms,
  };
}

export function listFigures({ grid, carved }: Recipe): HTMLElement[] {
  const figures = { ...(grid && gridFigures(grid)), ...(carved && layoutFigures(carved)) };
  return Object.entries(figures).map(([name, value]) =>
    make(
      'div',
      {},
      make('dt', {}, name),
      make('dd', {}, typeof value === 'number' ? grouped(value) : value),
    ),
  );
}
