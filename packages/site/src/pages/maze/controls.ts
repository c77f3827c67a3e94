import { MAZE_ALGORITHMS, type MazeAlgorithmName } from '@retro/kafka-maze';
import { byId } from '../../shared/dom.ts';
import { keysOf } from '../../shared/fields.ts';
import { type OptionName, type Options, optionsInUse } from './options.ts';
import { algorithmsFor } from './recipe.ts';

const ABOUT: Readonly<Record<MazeAlgorithmName, string>> = {
  threeRules:
    'After Kafka: doors left to chance, and more so that no room is sealed. Full of loops.',
  backtracker: 'Digs until it is stuck, then backs up: long, winding corridors.',
  eller: 'Builds a row at a time, remembering only the last.',
  kruskal: 'Joins separate pieces at random: even, with short dead ends.',
  prim: 'Grows outwards from one room: many branches, and a direct way out.',
  wilson: 'Every perfect maze of this size is equally likely.',
  recursiveDivision: 'Halves each room with a wall and a door: long straight lines.',
  sidewinder: 'Runs along each row and climbs once from each run.',
  aldousBroder: 'Wanders until it has seen every room: as fair as Wilson, and slower.',
  huntAndKill: 'Walks until it is stuck, then looks for a fresh start: few dead ends.',
  growingTree: 'Half backtracker and half Prim: short, winding branches.',
  binaryTree: 'Each room opens up or left: a strong diagonal grain.',
  spiral: 'Winds outwards from scattered centres: whorls.',
  parquet: 'Blocks of parallel corridors, across and down by turns.',
  fractalTessellation: 'Copies itself as it doubles: one pattern at every scale.',
};

/** `huntAndKill` becomes "Hunt and kill". */
function labelOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (it) => ` ${it.toLowerCase()}`);
}

const menu = byId('algorithm', HTMLSelectElement);
menu.append(...keysOf(MAZE_ALGORITHMS).map((name) => new Option(labelOf(name), name)));

/** Hides the control of each option that is not in use, and whatever has `data-with` such a one. */
export function showControls(form: HTMLFormElement, options: Options): void {
  const inUse: string[] = optionsInUse(options);
  for (const label of form.querySelectorAll('label')) {
    const name = label.querySelector('[name]')?.getAttribute('name');
    if (name) label.hidden = !inUse.includes(name);
    label.querySelector('b')?.replaceChildren(`${options[name as OptionName]}`);
  }
  for (const element of form.querySelectorAll<HTMLElement>('[data-with]')) {
    element.hidden = !inUse.includes(element.dataset.with ?? '');
  }
  const offered: string[] = algorithmsFor(options);
  for (const option of menu.options)
    option.hidden = option.disabled = !offered.includes(option.value);
  byId('about').textContent = ABOUT[options.algorithm];
}
