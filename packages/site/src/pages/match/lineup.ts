import { TEAMS } from '@bw/viewer';
import { make, showError } from '../../shared/dom.ts';
import { BOT_NAMES } from '../../shared/programs/ladder.ts';
import { savedNames } from '../../shared/programs/saved.ts';
import { addSavedProgram, programs } from './programs.ts';

/** Before the name of a program of the editor, which is assembled once it is picked. */
const SAVED = 'saved:';

function makeMenu(player: string): HTMLSelectElement {
  const groups = {
    'Built-in bots': BOT_NAMES.map((name) => new Option(name)),
    'Programs in this page': [...programs.keys()].map((name) => new Option(name)),
    'From the editor': savedNames().map((name) => new Option(`${name}.s`, SAVED + name)),
  };
  const filled = Object.entries(groups).filter(([, options]) => options.length > 0);
  const menu = make('select');
  menu.append(...filled.map(([label, options]) => make('optgroup', { label }, ...options)));
  menu.value = player;
  return menu;
}

/** A menu of bots and programs for each player. */
export interface Lineup {
  players(): readonly string[];
  show(players: readonly string[]): void;
}

export function createLineup(element: HTMLElement, onChange?: () => void): Lineup {
  let shown: readonly string[] = [];

  async function pick(race: number, value: string): Promise<void> {
    try {
      const isSaved = value.startsWith(SAVED);
      const player = isSaved ? await addSavedProgram(value.slice(SAVED.length)) : value;
      show(shown.with(race, player));
      onChange?.();
    } catch (error) {
      show(shown);
      showError(error);
    }
  }

  function makeField(player: string, race: number): HTMLElement {
    const menu = makeMenu(player);
    menu.addEventListener('input', () => pick(race, menu.value));
    const field = make('label', { className: 'field' }, `Player ${race} `, menu);
    field.style.setProperty('--team', `rgb(${TEAMS[race].color.join(' ')})`);
    return field;
  }

  function show(players: readonly string[]): void {
    const focused = [...element.children].findIndex((field) => field.matches(':focus-within'));
    shown = players;
    element.replaceChildren(...players.map(makeField));
    element.children[focused]?.querySelector('select')?.focus({ preventScroll: true });
  }

  return { players: () => shown, show };
}
