import { IORAM_SYMBOLS, Opcode } from '@bw/r42-vm';

/** Named as highlight.js names them, so that one style sheet serves every language. */
export type TokenKind = 'comment' | 'string' | 'meta' | 'title' | 'keyword' | 'built_in' | 'number';

export const MNEMONICS = Object.keys(Opcode).map((name) => name.toLowerCase());
export const STANDARD_MACROS = 'jmp jz jeq jne jlt jle jgt jge jb jbe ja jae load call ret'.split(
  ' ',
);
export const IO_NAMES = Object.keys(IORAM_SYMBOLS);

const NAME = '[A-Za-zÀ-ÿ_][\\wÀ-ÿ]*';
const anyOf = (words: string[]): RegExp => new RegExp(`(?:${words.join('|')})(?![\\wÀ-ÿ])`, 'i');

/** For colours only, in the manual and in the editor. The first pattern that fits wins. */
export const R42_TOKENS: readonly (readonly [TokenKind | undefined, RegExp])[] = [
  ['comment', /(?:;|#|\/\/).*/],
  ['string', /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/],
  ['meta', /\.[a-z]+/i],
  ['title', new RegExp(`${NAME}:`)],
  ['keyword', anyOf([...MNEMONICS, ...STANDARD_MACROS])],
  ['built_in', anyOf(IO_NAMES)],
  ['number', /\d\w*|[A-F][\dA-F]*h\b/],
  [undefined, new RegExp(NAME)],
];
