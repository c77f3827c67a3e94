import type { Key } from 'node:readline';

const NAMED_KEYS: Readonly<Record<string, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  return: 'Enter',
  enter: 'Enter',
  escape: 'Escape',
};

/** In application mode, the keypad sends `ESC O` and one of these, which Node does not know. */
const KEYPAD_DIGITS = ['Op', 'Oq', 'Or', 'Os', 'Ot', 'Ou', 'Ov', 'Ow', 'Ox', 'Oy'];
const KEYPAD_ENTER = 'OM';

/** The keys 1, 2 and 3 of an AZERTY keyboard, without Shift. */
const AZERTY_DIGITS = ['&', 'é', '"'];

/** A key named as in a browser, which is how the cores know it, with letters in lower case. */
function nameKey({ name = '', sequence = '', ctrl }: Key): string {
  if (Object.hasOwn(NAMED_KEYS, name)) return NAMED_KEYS[name];
  if (sequence.startsWith('\x1bO')) {
    const code = sequence.slice(1);
    if (code === KEYPAD_ENTER) return 'Enter';
    if (KEYPAD_DIGITS.includes(code)) return `${KEYPAD_DIGITS.indexOf(code)}`;
  }
  return ctrl ? `Ctrl-${name}` : sequence.toLowerCase();
}

/** The keys of one event. Node takes Escape for the start of a sequence, and joins quick ones. */
export function nameKeys(key: Key): string[] {
  const { sequence = '' } = key;
  const isAllEscapes = sequence !== '' && [...sequence].every((character) => character === '\x1b');
  return isAllEscapes ? Array.from(sequence, () => 'Escape') : [nameKey(key)];
}

/** Which of `count` numbered lines a key picks, from 0. */
export function numberedChoice(key: string, count: number): number | undefined {
  const index = AZERTY_DIGITS.includes(key) ? AZERTY_DIGITS.indexOf(key) : Number(key) - 1;
  return index >= 0 && index < count ? index : undefined;
}

export function isConfirm(key: string): boolean {
  return key === 'Enter' || key === ' ';
}

export function isQuit(key: string): boolean {
  return key === 'q' || key === 'Escape';
}
