import { Rules, type Standing, standings } from '@bw/server-core';
import { grouped } from '@private/checks';
import { badge, changeDetector, make, type Part, setText, teamColor } from '../dom.ts';
import { type State, takeCamera } from '../model/state.ts';
import { centreOf } from '../model/subject.ts';

const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

function createCard(state: State, race: number): Part<Standing> {
  const place = make('span', 'place');
  const bar = make('span');
  const [health, energy, robots] = [make('b'), make('b'), make('b')];
  const element = make(
    'button',
    { class: 'team', type: 'button', title: 'Look at this computer' },
    badge(race),
    make('bdi', 'name', state.labels[race]),
    place,
    make('span', 'bar', bar),
    make(
      'span',
      'figures',
      make('span', {}, 'health ', health),
      make('span', {}, 'energy ', energy),
      make('span', {}, 'robots ', robots),
    ),
  );
  element.style.setProperty('--team', teamColor(race));
  element.addEventListener('click', () =>
    takeCamera(state, centreOf(state.details.computers[race])),
  );
  return {
    element,
    update(standing): void {
      const computer = state.details.computers[race];
      setText(place, PLACES[standing.rank - 1]);
      setText(health, grouped(computer.health));
      setText(energy, grouped(computer.energy));
      setText(robots, grouped(standing.robots));
      bar.style.width = `${(100 * computer.health) / Rules.ComputerHealth}%`;
      element.classList.toggle('dead', computer.health === 0);
      element.classList.toggle('first', standing.rank === 1);
    },
  };
}

/** A card for each player. They keep the order of the players, so that none moves under the pointer. */
export function createScoreboard(state: State): Part {
  const cards = state.labels.map((_, race) => createCard(state, race));
  const element = make(
    'div',
    { class: 'scoreboard', role: 'group', 'aria-label': 'Standings' },
    ...cards.map((card) => make('div', 'seat', card.element)),
  );
  const hasChanged = changeDetector();
  return {
    element,
    update(): void {
      const { world } = state.head;
      if (hasChanged(world)) for (const each of standings(world)) cards[each.race].update(each);
    },
  };
}
