// Writes a book of mazes, from easy to hard, and then their solutions: main.ts [FILE] [NAME]
import { createWriteStream } from 'node:fs';
import {
  generateMaze,
  hardestMaze,
  type MazeOptions,
  maskFromWord,
  mazeToSvg,
  placeEnds,
  wilson,
} from '@retro/kafka-maze';
import PdfDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';

const [file = 'puzzle-book.pdf', name = 'Zoe'] = process.argv.slice(2);

const SHAPES: MazeOptions[] = [
  { width: 17, height: 21 },
  { width: 41, height: 41, mask: (x, y) => Math.hypot(x - 20, y - 20) > 19.5 },
  { width: 61, height: 81 },
  maskFromWord(name),
];

const puzzles = SHAPES.map((shape) =>
  hardestMaze(20, (seed) =>
    placeEnds(generateMaze({ ...shape, seed, algorithm: wilson }), 'longest-outline'),
  ),
).sort((a, b) => a.difficulty.score - b.difficulty.score);

const book = new PdfDocument({ size: 'A4', autoFirstPage: false });
book.pipe(createWriteStream(file));
for (const solution of [false, true]) {
  for (const [page, { maze, difficulty }] of puzzles.entries()) {
    const heading = `${solution ? 'Solution' : 'Maze'} ${page + 1}, difficulty ${difficulty.score}`;
    const cellSize = Math.min(500 / maze.width, 700 / maze.height);
    const look = { outline: true, wallThickness: 0.3, backgroundColor: 'none', cellSize };
    book.addPage().fontSize(18).text(heading, 48, 48);
    const svg = mazeToSvg(maze, { ...look, solution, colorByDistance: solution });
    drawSvg(book, svg, 48, 90, { assumePt: true });
  }
}
book.end();
console.log(
  `${file}: difficulties ${puzzles.map(({ difficulty }) => difficulty.score).join(', ')}`,
);
