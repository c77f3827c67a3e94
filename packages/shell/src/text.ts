// Control codes, line separators, and the marks that reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function spell(character: string): string {
  const hex = character.charCodeAt(0).toString(16);
  return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
}

/** One line that a terminal shows and never obeys: control codes are spelt out, as `\x1b`. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, spell);
}

/** Like `safeText`, but keeps tabs and line ends. */
export function safeLines(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSAFE, (character) => ('\n\t'.includes(character) ? character : spell(character)));
}
