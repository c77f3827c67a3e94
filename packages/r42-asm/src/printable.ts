/** Control characters, line separators and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const TAB_STOP = 8;

/** Text that a terminal will show, and not obey. */
export function printable(text: string): string {
  return text.replace(UNSAFE, '\ufffd');
}

/** A source line as `printable` gives it, but with its tabs turned into spaces. */
export function printableLine(line: string): string {
  const [first, ...others] = line.split('\t').map(printable);
  return others.reduce(
    (shown, part) => shown + ' '.repeat(TAB_STOP - (shown.length % TAB_STOP)) + part,
    first,
  );
}
