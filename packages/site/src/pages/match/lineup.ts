import { type BotName, isBotName } from '@bw/bots';
import { TEAMS } from '@bw/viewer';
import { make } from '../../shared/dom.ts';
import { BOT_NAMES } from './choices.ts';

/** Fills an element with a menu of bots for each player. */
export function showLineup(element: HTMLElement, bots: readonly BotName[]): void {
  const fields = bots.map((bot, race) => {
    const options = BOT_NAMES.map((name) => new Option(name, name, false, name === bot));
    const field = make(
      'label',
      { className: 'field' },
      `Player ${race} `,
      make('select', {}, ...options),
    );
    field.style.setProperty('--team', `rgb(${TEAMS[race].color.join(' ')})`);
    return field;
  });
  element.replaceChildren(...fields);
}

export function readLineup(element: HTMLElement): BotName[] {
  return [...element.querySelectorAll('select')].map(({ value }) => value).filter(isBotName);
}
