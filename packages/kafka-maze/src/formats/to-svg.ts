import { checkNumber, checkObject, checkOneOf, checkString } from '@private/checks';
import { checkGrid, type Grid, type Maze, type Point, pointAt } from '../grid.ts';
import { readOverlay } from './overlay.ts';
import { trail, wallBlocks, wallInsides, wallLines } from './svg-paths.ts';

/** The options of {@link mazeToSvg}. Colours are any that SVG knows. */
export interface SvgOptions {
  /** `'lines'`, the default, draws thin rounded walls; `'blocks'` fills each wall cell. */
  readonly style?: 'lines' | 'blocks';
  /** `true` draws a shortest path; an array draws that path. Default `false`. */
  readonly solution?: boolean | readonly Point[];
  /** Pixels for each cell, from 0.01 to 1,000. Default 12. */
  readonly cellSize?: number;
  /** The picture's name, for screen readers and tooltips. Default `'Maze'`. */
  readonly title?: string;
  /** Default `'#1e2749'`. */
  readonly wallColor?: string;
  /** Default `'#fffdf7'`; `'none'` is transparent. */
  readonly backgroundColor?: string;
  /** Default `'#f29e1f'`. */
  readonly solutionColor?: string;
  /** Of the disc on the start. Default `'#13936b'`. */
  readonly startColor?: string;
  /** Of the diamond on the exit. Default `'#d7364a'`. */
  readonly exitColor?: string;
}

const MIN_CELL_SIZE = 0.01;
const MAX_CELL_SIZE = 1000;
const ROUNDED = 'stroke-linecap="round" stroke-linejoin="round"';
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(name: string, text: string): string {
  return checkString(name, text)
    .replace(NOT_IN_XML, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function stroke(color: string, attributes: string, data: string): string {
  return data && `<path stroke="${color}" ${attributes} d="${data}"/>`;
}

function drawWalls(maze: Grid, style: 'lines' | 'blocks', color: string): string {
  const crisp = 'shape-rendering="crispEdges"';
  if (style === 'blocks')
    return stroke(color, `${crisp} transform="translate(-.5)"`, wallBlocks(maze));
  return (
    stroke(color, 'transform="translate(0 .5)"', wallInsides(maze)) +
    stroke(color, `stroke-width=".5" ${ROUNDED}`, wallLines(maze))
  );
}

function disc({ x, y }: Point, color: string): string {
  return `<circle fill="${color}" cx="${x}" cy="${y}" r=".45"/>`;
}

function diamond({ x, y }: Point, color: string): string {
  return `<path fill="${color}" d="M${x} ${y}m-.5 0 .5-.5 .5 .5-.5 .5z"/>`;
}

/**
 * Draws a maze as an SVG document, which can also be put straight into a page. The title and the
 * colours are escaped, so they may come from users.
 *
 * @example
 * ```ts
 * const svg = mazeToSvg(generateMaze({ seed: 1 }), { solution: true, title: 'Level 1' });
 * ```
 */
export function mazeToSvg(maze: Grid | Maze, options: SvgOptions = {}): string {
  checkGrid('maze', maze);
  const {
    style = 'lines',
    solution = false,
    cellSize = 12,
    title = 'Maze',
    wallColor = '#1e2749',
    backgroundColor = '#fffdf7',
    solutionColor = '#f29e1f',
    startColor = '#13936b',
    exitColor = '#d7364a',
  } = checkObject('options', options);
  checkOneOf('style', style, ['lines', 'blocks']);
  checkNumber('cellSize', cellSize, MIN_CELL_SIZE, MAX_CELL_SIZE);
  const name = escaped('title', title);
  const colors = {
    wall: escaped('wallColor', wallColor),
    background: escaped('backgroundColor', backgroundColor),
    solution: escaped('solutionColor', solutionColor),
    start: escaped('startColor', startColor),
    exit: escaped('exitColor', exitColor),
  };
  const { start, exit, path } = readOverlay(maze, solution);
  const { width, height } = maze;
  const pixels = (cells: number): number => Number((cells * cellSize).toFixed(2));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels(width)}" height="${pixels(height)}"` +
      ` viewBox="-.5 -.5 ${width} ${height}" fill="none" role="img">`,
    `<title>${name}</title>`,
    `<rect fill="${colors.background}" x="-.5" y="-.5" width="${width}" height="${height}"/>`,
    drawWalls(maze, style, colors.wall),
    stroke(colors.solution, `stroke-width=".4" ${ROUNDED}`, trail(maze, path)),
    start === undefined ? '' : disc(pointAt(maze, start), colors.start),
    exit === undefined ? '' : diamond(pointAt(maze, exit), colors.exit),
    '</svg>',
  ]
    .filter(Boolean)
    .join('\n');
}
