import { decodeText, fileError, readFileBounded } from '@private/shell';
import {
  type Maze,
  type MazeResult,
  mazeFromJson,
  mazeFromPixels,
  mazeFromText,
} from '@retro/kafka-maze';
import { decodePng, isPng } from './png.ts';

const LARGEST_FILE = 128 * 1024 * 1024;

function parse(path: string, bytes: Buffer, lightWalls?: boolean): MazeResult {
  if (isPng(bytes)) return mazeFromPixels(decodePng(path, bytes), { lightWalls });
  const text = decodeText(bytes);
  if (text.includes('\0')) throw fileError('read', path, 'it is neither text nor a PNG picture');
  if (lightWalls) throw fileError('read', path, '--invert is for PNG pictures');
  return /^\s*\{\s*"/.test(text) ? mazeFromJson(text) : mazeFromText(text);
}

/** Reads a maze from a PNG picture, JSON or a drawing in text. `-` is the standard input. */
export function readMaze(path: string, lightWalls?: boolean): Maze {
  const bytes = readFileBounded(path === '-' ? '/dev/stdin' : path, LARGEST_FILE);
  const result = parse(path, bytes, lightWalls);
  if (!result.ok) throw fileError('read', path, result.message);
  return result.maze;
}
