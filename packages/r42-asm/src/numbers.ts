/** The value of a number as the language spells it. The `h` suffix beats a prefix. */
export function parseNumber(text: string): bigint | undefined {
  if (/^[\da-f]+h$/i.test(text)) return BigInt(`0x${text.slice(0, -1)}`);
  return /^(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(text) ? BigInt(text) : undefined;
}

/** The value of a name such as `FE00h`. Its digits must be capitals, or `each` would be one. */
export function parseNumberLikeName(text: string): bigint | undefined {
  return /^[\dA-F]+[hH]$/.test(text) ? parseNumber(text) : undefined;
}

/** Four hexadecimal digits. */
export function hex(word: number): string {
  return word.toString(16).toUpperCase().padStart(4, '0');
}
