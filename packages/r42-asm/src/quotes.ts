import { Fault } from './report.ts';
import type { Token } from './syntax.ts';

const ESCAPES: ReadonlyMap<string, string> = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', 0: '\0', '\\': '\\', "'": "'", '"': '"' }),
);

/** The code point of each character between the quotes of a string or a character. */
export function codesOf(token: Token): bigint[] {
  const text = token.text.slice(1, -1).replace(/\\(.)/gsu, (written, letter) => {
    const character = ESCAPES.get(letter);
    if (character !== undefined) return character;
    const known = Array.from(ESCAPES.keys(), (each) => `\\${each}`).join(' ');
    throw new Fault('syntax', token, `there is no escape ${written}`, `there are ${known}`);
  });
  return Array.from(text, (character) => BigInt(character.codePointAt(0) ?? 0));
}

/** The value of `'A'`. */
export function characterCode(token: Token): bigint {
  const codes = codesOf(token);
  if (codes.length === 1) return codes[0];
  throw new Fault(
    'syntax',
    token,
    `single quotes hold one character, got ${codes.length}`,
    'for text, write .word "text"',
  );
}
