// A program in a link is an object file, whose format lasts, so the link gives the same match for good.
import { decodeObject, encodeObject, type R42Object } from '@bw/r42-asm';

/** As base64url, with no more than a match needs: the words and the kit. */
export function packProgram(object: R42Object): string {
  const symbols = object.symbols.filter(({ name }) => /^KIT_/i.test(name));
  const bytes = encodeObject({ ...object, symbols, sources: [], lines: [] });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Gives `undefined` for a text that was cut or changed. */
export function unpackProgram(packed: string): R42Object | undefined {
  if (!/^[\w-]*$/.test(packed) || packed.length % 4 === 1) return undefined;
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  return decodeObject(Uint8Array.from(binary, (character) => character.charCodeAt(0))).object;
}
