import { BOA_LOSSES, type BoaLoss } from '@retro/boa';
import type { Language } from '../language.ts';

const en = {
  lost: (cause: BoaLoss): string => BOA_LOSSES[cause].en,
  credit: ['after Claude Le Moullec', 'AM-Mag n°43'],
  controls: { joystick: 'Joystick (keypad 8 4 6 2)', arrows: 'Arrow keys' },
  arena: (maze: boolean): string => (maze ? 'Arena: the maze of elixir' : 'Arena: open'),
  clock: (time: boolean): string => (time ? 'Time: on' : 'Time: off'),
  begin: 'ENTER play   Q quit',
  score: 'SCORE',
  time: 'TIME',
  record: 'RECORD',
  steer: { joystick: 'Steer with 8 4 6 2 to start', arrows: 'Steer with the arrows to start' },
  keys: 'P pause  G grid  A auto  Q quit',
  paused: ['PAUSE', 'P or a direction to go on'],
  taunt: 'Nyah nyah-nyah nyah nyah!',
  won: 'THE BOA IS FULL. YOU WIN!',
  newRecord: 'A new record!',
  again: 'ENTER again   M menu   Q quit',
  farewell: (score: number, record: number, seed: string): string =>
    `Le Boa: ${score} points, record ${record}, seed ${seed}`,
  recordTrouble: 'Trouble with the record file: the details are printed when you quit.',
  keptAside: (path: string, aside: string): string =>
    `${path} is damaged, and was kept aside as ${aside}`,
  newerFile: (path: string): string =>
    `${path} comes from a newer version, so no record is read or saved`,
};

const fr: typeof en = {
  lost: (cause) => BOA_LOSSES[cause].fr,
  credit: ["d'après Claude Le Moullec", 'AM-Mag n°43'],
  controls: { joystick: 'Joystick (pavé 8 4 6 2)', arrows: 'Touches fléchées' },
  arena: (maze) => (maze ? "Arène : le dédale à l'élixir" : 'Arène : ouverte'),
  clock: (time) => (time ? 'Temps : compté' : 'Temps : libre'),
  begin: 'ENTRÉE jouer   Q quitter',
  score: 'SCORE',
  time: 'TEMPS',
  record: 'RECORD',
  steer: { joystick: '8 4 6 2 pour partir', arrows: 'Une flèche pour partir' },
  keys: 'P pause G grille A auto Q quitte',
  paused: ['PAUSE', 'P ou une direction pour repartir'],
  taunt: 'Na nana... na nère !',
  won: 'LE BOA EST REPU. GAGNÉ !',
  newRecord: 'Nouveau record !',
  again: 'ENTRÉE rejouer  M menu  Q quitter',
  farewell: (score, record, seed) => `Le Boa : ${score} points, record ${record}, graine ${seed}`,
  recordTrouble: 'Le fichier des records pose problème : le détail vous attend en quittant.',
  keptAside: (path, aside) => `${path} est abîmé, et a été mis de côté sous ${aside}`,
  newerFile: (path) => `${path} vient d'une version plus récente : aucun record n'est lu ni gardé`,
};

export type Words = typeof en;

export const WORDS: Readonly<Record<Language, Words>> = { en, fr };
