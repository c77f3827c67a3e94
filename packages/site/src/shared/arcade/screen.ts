import { byId, make } from '../dom.ts';
import { ignoreDoubleTaps } from './input.ts';

export interface Choice {
  readonly label: string;
  choose(): void;
}

export interface Dialog {
  /** Tells one dialog from the next: while it stays the same, the focus stays where it is. */
  readonly name: string;
  /** A `banner` leaves the game in sight. */
  readonly look?: 'title' | 'banner';
  readonly heading: string;
  readonly lines: readonly (string | Node)[];
  readonly choices: readonly Choice[];
}

const screen = byId('screen');
const box = byId('dialog');
let shown: Dialog | undefined;
ignoreDoubleTaps(box);

const buttons = (): HTMLElement[] => [...box.querySelectorAll('button')];
const focused = (): number => buttons().indexOf(document.activeElement as HTMLElement);

function makeButton({ label, choose }: Choice): HTMLElement {
  return make('button', { type: 'button', onclick: choose }, label);
}

/** Shows a dialog over the game, or with none, the game. */
export function showDialog(dialog: Dialog | undefined): void {
  if (!dialog && !shown) return;
  const place = dialog?.name === shown?.name ? Math.max(0, focused()) : 0;
  const isInForm = document.activeElement?.closest('form');
  shown = dialog;
  screen.dataset.look = dialog ? (dialog.look ?? 'page') : 'game';
  box.hidden = !dialog;
  box.replaceChildren(
    make('h2', { id: 'dialog-heading' }, dialog?.heading ?? ''),
    make('div', { id: 'dialog-text' }, ...(dialog?.lines ?? []).map((line) => make('p', {}, line))),
    make('div', { className: 'choices' }, ...(dialog?.choices ?? []).map(makeButton)),
  );
  if (!isInForm) (buttons()[place] ?? screen).focus({ preventScroll: true });
}

/** Lets the arrows and the digits work the dialog, and says whether the key was used. */
export function pressInDialog(key: string, isRepeat = false): boolean {
  const all = buttons();
  if (all.length === 0) return false;
  const isOnNothing = document.activeElement === document.body || document.activeElement === screen;
  const chosen = key === 'Enter' && isOnNothing ? all[0] : undefined;
  // Over a game that has just ended, a digit is a late turn on the keypad.
  const target = chosen ?? (shown?.look === 'banner' ? undefined : all[Number(key) - 1]);
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step && shown?.look !== 'banner') all.at((focused() + step) % all.length)?.focus();
  if (!isRepeat) target?.click();
  return target !== undefined || step !== undefined;
}

/** What a gamepad's fire button does in a dialog. */
export function confirmInDialog(): void {
  buttons()[Math.max(0, focused())]?.click();
}

/** Fills the line of figures under the game. */
export function showFigures(figures: Readonly<Record<string, string | number>>): void {
  byId('figures').replaceChildren(
    ...Object.entries(figures).map(([name, value]) =>
      make('span', {}, `${name} `, make('b', {}, `${value}`)),
    ),
  );
}

export function showMessage(text: string): void {
  const message = byId('message');
  // Screen readers would repeat a text that is set again.
  if (message.textContent !== text) message.textContent = text;
}
