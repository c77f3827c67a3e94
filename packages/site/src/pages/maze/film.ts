import type { Grid, MazeStep, SolverStep } from '@retro/kafka-maze';

type Step = MazeStep | SolverStep;

/** What a cell shows. The first two are its values in a grid. */
export const Shade = { Open: 0, Wall: 1, Frontier: 2, Walk: 3, Searched: 4, Cursor: 5 } as const;

/** The steps of a trace, as frames that can be gone through both ways. */
export interface Film extends Pick<Grid, 'width' | 'height'> {
  readonly length: number;
  /** The shade of each cell after that many steps. */
  frame(count: number): Uint8Array;
}

/** The mark that a step leaves on its cell: 0 for none, and `undefined` for the one that it has. */
function markOf(step: Step): number | undefined {
  if (step.type === 'frontier') return Shade.Frontier;
  if (step.type === 'walk' || step.type === 'path') return Shade.Walk;
  if (step.type === 'done' && 'distance' in step) return Shade.Searched;
  return step.type === 'done' || step.type === 'erase' ? 0 : undefined;
}

/**
 * It keeps no list of the steps, which may be millions. To go back, it reads them again.
 * The last frame has the walls of `last`, whose ends may have been moved since the steps.
 */
export function createFilm(first: Grid, steps: Iterable<Step>, last: Grid): Film {
  const { width, height } = first;
  const cells = new Uint8Array(first.cells.length);
  const marks = new Uint8Array(cells.length);
  let reader: Iterator<Step>;
  let shown = Number.POSITIVE_INFINITY;
  let cursor = 0;
  let length = 0;
  for (const _ of steps) length++;

  function rewind(): void {
    cells.set(first.cells);
    marks.fill(0);
    reader = steps[Symbol.iterator]();
    shown = 0;
  }

  function apply(step: Step): void {
    cursor = step.y * width + step.x;
    if (step.type === 'open') cells[cursor] = Shade.Open;
    if (step.type === 'close') cells[cursor] = Shade.Wall;
    marks[cursor] = markOf(step) ?? marks[cursor];
  }

  function frame(count: number): Uint8Array {
    if (count < shown) rewind();
    for (; shown < count; shown++) apply(reader.next().value);
    const shades = marks.map((mark, cell) => mark || (count === length ? last.cells : cells)[cell]);
    if (count > 0 && count < length) shades[cursor] = Shade.Cursor;
    return shades;
  }

  return { width, height, length, frame };
}
