import { type MazeOptions, traceMaze, traceSolver } from '@retro/kafka-maze';

export type Paint = 'wall' | 'floor' | 'frontier' | 'walk' | 'cursor' | 'searched' | 'path';

/** One cell to paint, and what the teacher would say. */
export interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly paint: Paint;
  readonly caption: string;
}

const BUILDING = {
  open: ['floor', 'A door opens.'],
  close: ['wall', 'A wall goes up.'],
  frontier: ['frontier', 'This room waits its turn.'],
  walk: ['walk', 'The walk goes on.'],
  erase: ['floor', 'The walk met itself, so the loop is erased.'],
  done: ['floor', 'This room is part of the maze.'],
  visit: ['cursor', 'The algorithm is here.'],
} as const;

const SOLVING = {
  frontier: ['frontier', 'The search finds a cell.'],
  done: ['searched', 'The search looks round.'],
  path: ['path', 'The way is followed back.'],
} as const;

/** The first picture, and the strokes that build a maze on it and then solve it. */
export function planLesson(options: MazeOptions): { board: Stroke[]; strokes: Stroke[] } {
  const { first, steps, maze } = traceMaze(options);
  const board = Array.from(first.cells, (wall, cell): Stroke => {
    const [x, y] = [cell % first.width, Math.floor(cell / first.width)];
    return { x, y, paint: wall ? 'wall' : 'floor', caption: 'Ready.' };
  });
  const strokes: Stroke[] = [];
  for (const { type, x, y } of steps) {
    const [paint, caption] = BUILDING[type];
    strokes.push({ x, y, paint, caption });
  }
  for (const { type, x, y } of traceSolver(maze).steps) {
    const [paint, caption] = SOLVING[type];
    strokes.push({ x, y, paint, caption });
  }
  return { board, strokes };
}
