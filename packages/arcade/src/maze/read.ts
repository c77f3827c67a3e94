import { decodeText, fileError, readFileBounded } from '@private/shell';
import { type MazeResult, mazeFromJson, mazeFromPixels, mazeFromText } from '@retro/kafka-maze';
import { layoutFromJson } from '@retro/kafka-maze/layouts';
import type { AnyMaze, Flags } from './flags.ts';
import { decodePng, isPng } from './png.ts';

const LARGEST_FILE = 128 * 1024 * 1024;

function parse(path: string, bytes: Buffer, flags: Flags): MazeResult<AnyMaze> {
  const { wallChar: wall, startChar: start, exitChar: exit, invert: lightWalls } = flags;
  const text = isPng(bytes) ? undefined : decodeText(bytes);
  const isJson = /^\s*\{\s*"/.test(text ?? '');
  if ((wall ?? start ?? exit) !== undefined && (text === undefined || isJson)) {
    throw fileError('read', path, '--wall-char, --start-char and --exit-char are for text');
  }
  if (text === undefined) return mazeFromPixels(decodePng(path, bytes), { lightWalls });
  if (text.includes('\0')) throw fileError('read', path, 'it is neither text nor a PNG picture');
  if (lightWalls) throw fileError('read', path, '--invert is for PNG pictures');
  if (!isJson) return mazeFromText(text, { wall, start, exit });
  return /"format"\s*:\s*"kafka-maze-layout"/.test(text)
    ? layoutFromJson(text)
    : mazeFromJson(text);
}

/** Reads a maze from a PNG picture, JSON or a drawing in text. `-` is the standard input. */
export function readMaze(path: string, flags: Flags): AnyMaze {
  const bytes = readFileBounded(path === '-' ? '/dev/stdin' : path, LARGEST_FILE);
  const result = parse(path, bytes, flags);
  if (result.ok) return result.maze;
  const advice = 'give --wall-char, --start-char or --exit-char';
  throw fileError('read', path, result.message.replace(/name your own characters.*/, advice));
}
