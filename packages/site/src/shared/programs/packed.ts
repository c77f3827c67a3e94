// A program in a link is an object file, whose format lasts, so the link gives the same match for good.
import { decodeObject, encodeObject, type R42Object } from '@bw/r42-asm';
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';

/** As base64url, with no more than a match needs: the words and the kit. */
export function packProgram(object: R42Object): string {
  const symbols = object.symbols.filter(({ name }) => /^KIT_/i.test(name));
  const bytes = encodeObject({ ...object, symbols, sources: [], lines: [] });
  return toBase64url(bytes);
}

/** Gives `undefined` for a text that was cut or changed. */
export function unpackProgram(packed: string): R42Object | undefined {
  try {
    return decodeObject(fromBase64url(packed)).object;
  } catch {
    return undefined;
  }
}
