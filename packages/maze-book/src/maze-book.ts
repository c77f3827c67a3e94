import { checkArray, checkBoolean, checkInteger, checkObject, checkString } from '@private/checks';
import { type MazeLike, mazeDifficulty, placeEnds } from '@retro/kafka-maze';
import { plainColors } from './colors.ts';
import type { BookOptions } from './options.ts';
import { type Page, printPages } from './pages.ts';
import { readSheet } from './paper.ts';
import { checkPrintable, drawnPart, drawPart } from './pictures.ts';

const MAX_PUZZLES = 500;
const SOLUTIONS_ACROSS = 2;

/** Whether a maze has posts, and starts in a leftmost room with no gap, as `generateMaze` leaves it. */
function hasGeneratedEnds({ width, cells, start }: MazeLike): boolean {
  const mayBeOpen = (x: number, y: number): boolean => (x % 2 === 1 ? x >= start.x : y % 2 === 1);
  return (
    start.x % 2 === 1 &&
    start.y % 2 === 1 &&
    Array.from(cells).every(
      (wall, cell) => wall || mayBeOpen(cell % width, Math.floor(cell / width)),
    )
  );
}

function readPuzzles(puzzles: BookOptions['puzzles'], keepEnds: boolean) {
  checkInteger('puzzles.length', checkArray('puzzles', puzzles).length, 1, MAX_PUZZLES);
  return Array.from(puzzles, (puzzle, i) => {
    const { maze: given, title, caption = '' } = checkObject(`puzzles[${i}]`, puzzle);
    if (title !== undefined) checkString(`puzzles[${i}].title`, title);
    checkString(`puzzles[${i}].caption`, caption);
    try {
      const { score } = mazeDifficulty(given);
      checkPrintable(given);
      const isKept = keepEnds || !('cells' in given) || !hasGeneratedEnds(given);
      if (isKept) return { maze: given, title, caption, score };
      const maze = placeEnds(given, 'across');
      return { maze, title, caption, score: mazeDifficulty(maze).score };
    } catch (error) {
      (error as Error).message = `puzzles[${i}].maze: ${(error as Error).message}`;
      throw error;
    }
  });
}

function readLabels({ labels = {} }: BookOptions) {
  const {
    maze = 'Maze',
    solution = 'Solution',
    difficulty = 'Difficulty',
    grades = ['easy', 'medium', 'hard'],
  } = checkObject('labels', labels);
  const words = { maze, solution, difficulty };
  for (const [name, word] of Object.entries(words)) checkString(`labels.${name}`, word);
  for (const grade of checkArray('labels.grades', grades)) checkString('labels.grades[]', grade);
  return { ...words, grades };
}

// A `Blob` wants `Uint8Array<ArrayBuffer>`, which TypeScript before 5.7 cannot spell.
/**
 * Makes a PDF with a page for each puzzle, from the easiest to the hardest, and then the solutions.
 * Its pages are numbered and its font is embedded. The same options give the same bytes.
 *
 * @group Make a book
 * @throws RangeError or TypeError for a bad option, a maze with no solution, a letter that the font
 * lacks, and a text that takes more than four lines.
 * @example
 * ```ts
 * import { generateMaze, wilson } from '@retro/kafka-maze';
 * import { carveLayout, polarLayout } from '@retro/kafka-maze/layouts';
 * import { mazeBook } from '@retro/maze-book';
 *
 * const maze = generateMaze({ width: 21, height: 29, algorithm: wilson });
 * const rings = carveLayout(polarLayout({ rings: 9 }), { ends: 'across' });
 * const puzzles = [{ maze }, { maze: rings, title: 'Rings' }];
 * const pdf = await mazeBook({ title: 'Mazes', puzzles, paper: '6x9' });
 * console.log(pdf.length);
 * ```
 */
export async function mazeBook(options: BookOptions): Promise<ReturnType<Uint8Array['slice']>> {
  const {
    title = '',
    sort = true,
    keepEnds = false,
    solutions = true,
    outline = true,
    backgroundColor = 'none',
  } = checkObject('options', options);
  checkString('title', title);
  for (const [name, flag] of Object.entries({ sort, keepEnds, solutions, outline }))
    checkBoolean(name, flag);
  const look = plainColors({ ...options, outline, backgroundColor });
  const labels = readLabels(options);
  const sheet = readSheet(options);
  const puzzles = readPuzzles(options.puzzles, keepEnds);
  if (sort) puzzles.sort((a, b) => a.score - b.score);
  const grades = sort && puzzles.length > 1 ? labels.grades : [];
  const parts = puzzles.map(({ maze }) => drawnPart(maze, outline));

  const pages = puzzles.map(({ maze, title: given, caption, score }, i): Page => {
    const name = given ?? grades[Math.floor(((i + 0.5) * grades.length) / puzzles.length)];
    const svg = () =>
      drawPart(maze, parts[i], { ...look, solution: false, colorByDistance: false });
    const heading = `${labels.maze} ${i + 1}${name ? `: ${name}` : ''}`;
    const notes = [`${labels.difficulty} ${score}`, caption];
    return { plates: [{ heading, svg, size: parts[i], notes }], across: 1 };
  });
  const solved = puzzles.map(({ maze }, i) => ({
    heading: `${labels.solution} ${i + 1}`,
    svg: () => drawPart(maze, parts[i], { ...look, solution: true }),
    size: parts[i],
    notes: [],
  }));
  const across = puzzles.length > 1 ? SOLUTIONS_ACROSS : 1;
  while (solutions && solved.length > 0)
    pages.push({ plates: solved.splice(0, across * across), across });
  return printPages(pages, sheet, title, options.font);
}
