import { Rules, type Standing, standings } from '@bw/server-core';
import { grouped } from '@private/checks';
import { TEAMS } from '../../teams.ts';
import {
  badge,
  changeDetector,
  cssColor,
  make,
  type Part,
  setText,
  withAttributes,
} from '../dom.ts';
import { centreOf } from '../model/director.ts';
import { type Show, takeCamera } from '../model/show.ts';

const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

interface Card {
  readonly element: HTMLElement;
  update(standing: Standing): void;
}

function createCard(show: Show, race: number): Card {
  const place = make('span', 'place');
  const bar = make('span');
  const [health, energy, robots] = [make('b'), make('b'), make('b')];
  const element = make(
    'button',
    'team',
    badge(race),
    make('bdi', 'name', show.labels[race]),
    place,
    make('span', 'bar', bar),
    make(
      'span',
      'figures',
      make('span', '', 'health ', health),
      make('span', '', 'energy ', energy),
      make('span', '', 'robots ', robots),
    ),
  );
  withAttributes(element, { type: 'button', title: 'Look at this computer' });
  element.style.setProperty('--team', cssColor(TEAMS[race].color));
  element.addEventListener('click', () => takeCamera(show, centreOf(show.details.computers[race])));
  return {
    element,
    update(standing): void {
      const computer = show.details.computers[race];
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

/** A card for each player. They keep the order of the races, so that none moves under the pointer. */
export function createScoreboard(show: Show): Part {
  const cards = show.labels.map((_, race) => createCard(show, race));
  const element = make(
    'div',
    'scoreboard',
    ...cards.map((card) => make('div', 'seat', card.element)),
  );
  const hasChanged = changeDetector();
  return {
    element: withAttributes(element, { role: 'group', 'aria-label': 'Standings' }),
    update(): void {
      const { world } = show.head;
      if (hasChanged(world)) for (const each of standings(world)) cards[each.race].update(each);
    },
  };
}
