// Writes a book of 50 mazes of mixed shapes, and their solutions: main.ts [FILE] [NAME]
import { writeFileSync } from 'node:fs';
import { connectMask, hardestMaze, maskFromWord, wilson } from '@retro/kafka-maze';
import {
  carveLayout,
  hexLayout,
  type Layout,
  polarLayout,
  squareLayout,
  triangleLayout,
} from '@retro/kafka-maze/layouts';
import { mazeBook, type Puzzle } from '@retro/maze-book';

const [file = 'puzzle-book.pdf', name = 'Zoe'] = process.argv.slice(2);

const heart = maskFromWord('♥', { height: 201 });
const disc = connectMask({
  width: 201,
  height: 201,
  mask: (x, y) => Math.hypot(x - 100, y - 100) > 99,
});

/** Each lays out about `size` rooms across a page. */
const SHAPES: Record<string, (size: number) => Layout> = {
  Squares: (size) => squareLayout({ columns: size, rows: Math.round(1.4 * size) }),
  Rings: (size) => polarLayout({ rings: Math.round(0.6 * size) }),
  Honeycomb: (size) => hexLayout({ columns: size, shape: disc }),
  Bridges: (size) => squareLayout({ columns: size, rows: Math.round(1.4 * size), weave: 0.3 }),
  Triangles: (size) =>
    triangleLayout({ columns: Math.round(1.5 * size) | 1, rows: Math.round(1.2 * size) }),
  Heart: (size) => hexLayout({ columns: size + 6, shape: heart }),
  Tower: (size) => squareLayout({ columns: size >> 1, rows: Math.round(0.7 * size), floors: 4 }),
};

function puzzle(title: string, layout: Layout): Puzzle {
  const { maze } = hardestMaze(10, (seed) =>
    carveLayout(layout, {
      seed: `${title} ${layout.rooms} ${seed}`,
      algorithm: wilson,
      ends: 'across',
    }),
  );
  return { maze, title };
}

const puzzles = [9, 12, 15, 18, 22, 26, 30].flatMap((size) =>
  Object.entries(SHAPES).map(([title, layOut]) => puzzle(title, layOut(size))),
);
puzzles.push(puzzle(name, squareLayout({ shape: maskFromWord(name) })));

// The book puts them in order, from the easiest.
writeFileSync(file, await mazeBook({ title: `Mazes for ${name}`, puzzles, paper: '6x9' }));
console.log(`${file}: ${puzzles.length} puzzles`);
