export type Language = 'en' | 'fr';

const en = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  howToPlay: 'How to play',
  seed: 'Seed',
  shuffle: 'Shuffle',
  language: 'Language',
  sound: 'Sound',
  rules: 'All the rules',
  unfinished: 'A game is under way',
  unfinishedText: 'Starting another will end it.',
  resume: 'Go on with it',
  abandon: 'Start the new one',
  unavailable: 'This browser stores nothing here, so your record will last until you leave.',
  damaged: 'Your stored record was damaged. It has been set aside, and a new one begins.',
  newer: 'Your stored record comes from a newer version of this site, and is left untouched.',
};

const fr: typeof en = {
  up: 'Haut',
  down: 'Bas',
  left: 'Gauche',
  right: 'Droite',
  howToPlay: 'Comment jouer',
  seed: 'Graine',
  shuffle: 'Au hasard',
  language: 'Langue',
  sound: 'Son',
  rules: 'Toutes les règles (en anglais)',
  unfinished: 'Partie en cours',
  unfinishedText: 'En commencer une autre y mettra fin.',
  resume: 'La reprendre',
  abandon: 'Commencer la nouvelle',
  unavailable: 'Ce navigateur ne garde rien ici : votre record durera le temps de la visite.',
  damaged: 'Votre record était abîmé. Il a été mis de côté, et un autre commence.',
  newer: 'Votre record vient d’une version plus récente du site : il reste intact.',
};

export const CABINET_WORDS = { en, fr };
