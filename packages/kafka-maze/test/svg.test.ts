import {
  endlessWindow,
  generateMaze,
  mazeToSvg,
  type Point,
  placeEnds,
  solveMaze,
  wilson,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paths } from '../src/draw/svg-parts.ts';
import { at, beside, drawn, points, scribbles } from './helpers.ts';

/** Follows the strokes of one colour, and gives every whole point that the pen passes. */
function strokes(svg: string, color: string): Point[][] {
  const paths = svg.matchAll(new RegExp(`<path stroke="${color}".* d="(.*)"`, 'g'));
  const found: Point[][] = [];
  let [x, y] = [0, 0];
  for (const [, data] of paths) {
    for (const [, command, numbers] of data.matchAll(/([Mmhv])([^Mmhv]+)/g)) {
      const [a, b] = numbers.split(' ').map(Number);
      if (command === 'M' || command === 'm') {
        [x, y] = command === 'M' ? [a, b] : [x + a, y + b];
        found.push([{ x, y }]);
        continue;
      }
      for (let step = 0; step < Math.abs(a); step++) {
        if (command === 'h') x += Math.sign(a);
        else y += Math.sign(a);
        found.at(-1)?.push({ x, y });
      }
    }
  }
  return found;
}

const names = (list: Point[]) => new Set(list.map(({ x, y }) => `${x},${y}`));

test('both styles cover every wall and no open cell', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      const walls = names(points(maze).filter(({ x, y }) => at(maze, x, y)));
      const blocks = strokes(mazeToSvg(maze, { style: 'blocks', wallColor: 'red' }), 'red');
      expect(names(blocks.flatMap((run) => run.slice(0, -1)))).toEqual(walls);
      const lines = strokes(mazeToSvg(maze, { wallColor: 'red' }), 'red');
      expect(names(lines.flat().filter(({ x }) => x < maze.width))).toEqual(walls);
    }),
  );
});

test('the solution is drawn on request', () => {
  const maze = generateMaze();
  const line = (solution?: boolean) =>
    strokes(mazeToSvg(maze, { solution, solutionColor: 'red' }), 'red');
  expect(line(true)).toEqual([solveMaze(maze)]);
  expect(line()).toEqual([]);
});

test('at a seam it leaves by one edge and comes back by the other', () => {
  const svg = mazeToSvg(drawn('######', '<S# E ', '######'), {
    solution: true,
    solutionColor: 'red',
  });
  expect(strokes(svg, 'red').map((line) => line.map(({ x }) => x))).toEqual([
    [1, 0, -1],
    [6, 5, 4],
  ]);
});

test('it has the size asked for, and stays small', () => {
  const svg = mazeToSvg(generateMaze(), { cellSize: 10, solution: true });
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="390" height="230"/);
  expect(svg.length).toBeLessThan(2000);
});

test('a window has no marks for ends', () => {
  expect(mazeToSvg(endlessWindow())).not.toMatch(/<circle|<path fill/);
});

test.each(['title', 'wallColor', 'backgroundColor', 'solutionColor', 'startColor', 'exitColor'])(
  '%s stays text',
  (option) => {
    const draw = (text: unknown) => mazeToSvg(generateMaze(), { solution: true, [option]: text });
    expect(draw(`"'><b>&é🙂\0\ud800`)).toBe(
      draw('HERE').replaceAll('HERE', '&#34;&#39;&#62;&#60;b&#62;&#38;é🙂\ufffd\ufffd'),
    );
    expect(draw('HERE')).toContain('HERE');
    expect(() => draw(5)).toThrow(`${option} must be a string`);
  },
);

test.each([{ cellSize: 0 }, { cellSize: Number.NaN }, { cellSize: '9' }, { style: 'ascii' }])(
  '%j is refused',
  (options) => {
    expect(() => mazeToSvg(generateMaze(), options as never)).toThrow(
      `${Object.keys(options)[0]} must be`,
    );
  },
);

test.each(['as it is made', 'top-bottom', 'corners'])('an outline has two ways in: %s', (ends) => {
  const far = ({ x, y }: Point) => Math.hypot(x - 15, y - 15);
  const made = generateMaze({
    width: 31,
    height: 31,
    algorithm: wilson,
    mask: (x, y) => far({ x, y }) > 11,
  });
  const maze = ends === 'as it is made' ? made : placeEnds(made, ends);
  const ink = strokes(mazeToSvg(maze, { outline: true, wallColor: 'red' }), 'red').flat();
  expect(Math.max(...ink.map(far))).toBeLessThan(11 + 1.5);

  // Walk in from the paper, without passing an end.
  const blocked = names([...ink, maze.start, maze.exit]);
  const paper = [{ x: 0, y: 0 }];
  const met = new Set();
  for (const point of paper) {
    for (const next of beside(maze, point)) {
      const [name] = names([next]);
      met.add(name);
      if (!blocked.has(name)) paper.push(next);
      blocked.add(name);
    }
  }
  expect(paper.filter(({ x, y }) => !at(maze, x, y))).toEqual([]);
  for (const end of names([maze.start, maze.exit])) expect(met).toContain(end);
});

test('walls have the thickness asked for', () => {
  expect(mazeToSvg(generateMaze(), { wallThickness: 0.1 })).toContain('stroke-width=".1"');
});

test('the floor is coloured from near to far, with colours that stay text', () => {
  const svg = mazeToSvg(drawn('# S E # #'), { colorByDistance: ['near', '<far>'] });
  expect(
    [...svg.matchAll(/fill="(near|&#60;far&#62;)".* d="(.*)"/g)].map((found) => found[2]),
  ).toEqual(['M0 -1h4v2h-4z', 'M3 -1h3v2h-3z']);
  expect(
    new Set(mazeToSvg(generateMaze(), { colorByDistance: true }).match(/#\w{6}/g)).size,
  ).toBeGreaterThan(40);
  expect(() => mazeToSvg(endlessWindow(), { colorByDistance: true })).toThrow('no start');
});

test('long data is cut into paths of at most 2 MB, and nothing is lost', () => {
  const data = `M0 0${'h1'.repeat(5000)}`.repeat(500);
  const pieces = [...paths('', data).matchAll(/d="([^"]*)"/g)].map((found) => found[1]);
  expect(pieces.map((piece) => piece[0] === 'M' && piece.length <= 2e6)).toEqual([
    true,
    true,
    true,
  ]);
  expect(pieces.join('') === data).toBe(true);
});
