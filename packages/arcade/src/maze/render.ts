import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isStandardOutput, writeFileAtomic } from '@private/shell';
import {
  type Grid,
  type Maze,
  mazeDifficulty,
  mazeStats,
  mazeToJson,
  mazeToPixels,
  mazeToSvg,
  mazeToText,
  mazeToTiled,
  type SvgOptions,
  tilesetPixels,
} from '@retro/kafka-maze';
import { layoutStats, layoutToJson, layoutToSvg } from '@retro/kafka-maze/layouts';
import { encode as encodePng } from 'fast-png';
import { LOOK } from './check-flags.ts';
import { type AnyMaze, type Flags, type Format, isLayout } from './flags.ts';
import { svgToPng } from './png.ts';

const USUAL_CELL_SIZE = 12;
/** Unless a cell size is given, cells shrink to keep a PNG within this side. */
const USUAL_PICTURE_SIDE = 4096;

function drawSvg(maze: AnyMaze, look: SvgOptions & { solution?: boolean }): string {
  return isLayout(maze) ? layoutToSvg(maze, look) : mazeToSvg(maze, look);
}

async function drawPng(maze: AnyMaze, given: Flags): Promise<Uint8Array> {
  const flags = (await import('@retro/maze-book')).plainColors(given);
  if (isLayout(maze)) return svgToPng(drawSvg(maze, flags));
  const fitting = Math.floor(USUAL_PICTURE_SIDE / Math.max(maze.width, maze.height));
  const { cellSize = Math.max(1, Math.min(USUAL_CELL_SIZE, fitting)), solution } = flags;
  const isPlain = LOOK.every((name) => flags[name] === undefined) && Number.isInteger(cellSize);
  if (isPlain) return encodePng(mazeToPixels(maze, { cellSize, solution }));
  return svgToPng(drawSvg(maze, { ...flags, cellSize }));
}

/** A tileset that is there already may have been painted over, so it is never replaced. */
function drawTiled(maze: Grid, { cellSize: tileSize, autotile, output = '-' }: Flags): string {
  const map = mazeToTiled(maze, { tileSize, autotile });
  const tileset = join(dirname(output), map.tilesets[0].image);
  if (!isStandardOutput(output) && !output.startsWith('/dev/') && !existsSync(tileset)) {
    writeFileAtomic(tileset, encodePng(tilesetPixels({ tileSize })));
  }
  return JSON.stringify(map);
}

function figures(values: object): string {
  return JSON.stringify(values, (_, value) => value ?? null, 2);
}

function drawText(maze: AnyMaze, format: Format, flags: Flags): string {
  if (format === 'svg') return drawSvg(maze, flags);
  // The flags were checked, so the maze has its ends where they are needed.
  if (format === 'difficulty') return figures(mazeDifficulty(maze as Maze));
  if (isLayout(maze)) return format === 'json' ? layoutToJson(maze) : figures(layoutStats(maze));
  if (format === 'json') return mazeToJson(maze);
  if (format === 'stats') return figures(mazeStats(maze));
  if (format === 'tiled') return drawTiled(maze, flags);
  const style = format === 'blocks' ? 'blocks' : 'ascii';
  return mazeToText(maze, { style, solution: flags.solution });
}

export async function renderMaze(
  maze: AnyMaze,
  format: Format,
  flags: Flags,
): Promise<string | Uint8Array> {
  if (format === 'svg') {
    // A misspelt colour would draw nothing. Functions such as var() are left to the browser.
    const own = Object.entries(flags).filter(([, value]) => !/^currentcolor$|\(/i.test(`${value}`));
    (await import('@retro/maze-book')).plainColors(Object.fromEntries(own));
  }
  return format === 'png' ? drawPng(maze, flags) : `${drawText(maze, format, flags)}\n`;
}
