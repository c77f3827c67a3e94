// The programs that can take a seat: those of the link, and those dropped or picked since.
import { isBotName, programBot } from '@bw/bots';
import { decodeObject, type R42Object, type Source } from '@bw/r42-asm';
import { textField } from '../../shared/fields.ts';
import { cannotOpen, LARGEST_PROGRAM_MB, readBytes } from '../../shared/files.ts';
import { assembleInWorker } from '../../shared/programs/assembler.ts';
import { freeName, PROGRAM_NAME } from '../../shared/programs/names.ts';
import { packProgram } from '../../shared/programs/packed.ts';
import { savedSource } from '../../shared/programs/saved.ts';
import { rememberSource } from '../../shared/programs/visit.ts';
import { writeUrl } from '../../shared/url-state.ts';
import type { Programs } from './choices.ts';

const OBJECT_FILE = /\.o$/i;
const PROGRAM_FILE = /\.(?:s|asm|o)$/i;

const known = new Map(
  [...new URLSearchParams(location.hash.slice(1))].filter(
    ([name, packed]) => packed && PROGRAM_NAME.test(name) && !isBotName(name),
  ),
);

export const programs: Programs = known;

export const isProgramFile = ({ name }: File): boolean => PROGRAM_FILE.test(name);

/** A name never passes to another program, since the forks in the address go by names. */
function add(file: string, object: R42Object): string {
  try {
    programBot(object);
  } catch (error) {
    throw cannotOpen({ name: file }, (error as Error).message);
  }
  const packed = packProgram(object);
  const name = freeName(file, (it) => isBotName(it) || (known.get(it) ?? packed) !== packed);
  known.set(name, packed);
  if (object.sources.length === 1) rememberSource(packed, object.sources[0].text);
  return name;
}

async function addSource(file: string, source: Source): Promise<string> {
  const { object, diagnostics } = await assembleInWorker(source, { file });
  if (object) return add(file, object);
  const [error] = diagnostics.filter(({ severity }) => severity === 'error');
  const { line } = error.file === file ? error : (error.trail.at(-1) ?? error);
  throw cannotOpen({ name: file }, `on line ${line}, ${error.message}`);
}

/** Gives the name under which the program plays. */
export async function addProgramFile(file: File): Promise<string> {
  const bytes = await readBytes(file, LARGEST_PROGRAM_MB);
  if (!OBJECT_FILE.test(file.name)) return addSource(file.name, bytes);
  const decoded = decodeObject(bytes);
  if (!decoded.ok) throw cannotOpen(file, decoded.message);
  return add(file.name, decoded.object);
}

/** Takes a program of the editor as it is now, and gives the name under which it plays. */
export function addSavedProgram(name: string): Promise<string> {
  return addSource(`${name}.s`, savedSource(name) ?? '');
}

/** Puts in the address the programs of these players, and no other. */
export function linkPrograms(players: readonly string[]): void {
  const linked = [...known].filter(([name]) => players.includes(name));
  const fields = Object.fromEntries(linked.map(([name]) => [name, textField('')]));
  writeUrl(fields, Object.fromEntries(linked), 'hash');
}
