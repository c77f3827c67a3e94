import { mazeDifficulty, mazeStats } from '@retro/kafka-maze';
import { layoutStats } from '@retro/kafka-maze/layouts';
import { make } from '../../shared/dom.ts';
import type { Recipe } from './recipe.ts';

function figuresOf({ grid, carved }: Recipe): Record<string, number | string> {
  const stats = carved ? layoutStats(carved) : grid && mazeStats(grid);
  if (!stats) return {};
  const { solutionLength, deadEnds, junctions, loops } = stats;
  const shape = { 'Dead ends': deadEnds, Junctions: junctions, Loops: loops };
  const maze = carved ?? (grid && 'start' in grid ? grid : undefined);
  if (!maze) return shape;
  const regions = 'regions' in stats && { Regions: stats.regions };
  if (solutionLength === undefined) return { 'Steps out': 'no way', ...shape, ...regions };
  const rooms = carved && { Rooms: carved.rooms };
  return {
    'Steps out': solutionLength,
    ...shape,
    ...rooms,
    Difficulty: mazeDifficulty(maze).score,
  };
}

export function listFigures(recipe: Recipe): HTMLElement[] {
  return Object.entries(figuresOf(recipe)).map(([name, value]) =>
    make('div', {}, make('dt', {}, name), make('dd', {}, value.toLocaleString('en'))),
  );
}
