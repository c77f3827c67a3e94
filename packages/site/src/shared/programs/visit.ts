// What one tab remembers between the editor and the match page.
import { disassemble, link } from '@bw/r42-asm';
import { readStored, store } from '../storage.ts';
import { unpackProgram } from './packed.ts';

const PLACE = 'sessionStorage';

/** A packed program holds no source. */
export function rememberSource(packed: string, source: string): void {
  store(`source:${packed}`, source, PLACE);
}

/** The source of a packed program, or its disassembly if it came from elsewhere. */
export function sourceOf(packed: string): string | undefined {
  const object = unpackProgram(packed);
  if (!object) return undefined;
  const kit = object.symbols.map(({ name, value }) => `${name} = ${value}\n`).join('');
  return readStored(`source:${packed}`, PLACE) ?? kit + disassemble(link(object, 0));
}

/** The map, the seed and the length that the visitor chose, as options of an address. */
export function rememberSetting(options: URLSearchParams): void {
  store('setting', `${options}`, PLACE);
}

export function lastSetting(): URLSearchParams {
  return new URLSearchParams(readStored('setting', PLACE));
}
