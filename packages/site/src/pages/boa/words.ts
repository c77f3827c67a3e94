const en = {
  labels: {
    description: 'Eat, grow, and mind your tail. It never stops.',
    pause: 'Pause',
    grid: 'Grid',
    autopilot: 'Autopilot',
    menu: 'Menu',
    guide: 'Each prey brings points, time and length. A game with the autopilot sets no record.',
    move: 'Steer with the arrows or a swipe. The joystick is a gamepad, or the keypad:',
  },
  play: 'Play',
  control: { joystick: 'Control: joystick', arrows: 'Control: arrow keys' },
  arena: { open: 'Arena: open', maze: 'Arena: the elixir maze' },
  clock: (isOn: boolean): string => (isOn ? 'Time: counted' : 'Time: free'),
  score: 'Score',
  time: 'Time',
  record: 'Record',
  waiting: 'Give a direction to start',
  paused: 'Paused. Give a direction to go on',
  gridKey: '0 empty / 1 wall / 2 boa / 3 prey',
  piloted: 'Autopilot. Steer to take over',
  helped: 'The autopilot has played: no record',
  won: 'You win!',
  points: (score: number): string => `${score} points`,
  newRecord: 'A new record!',
  again: 'Play again',
};

const fr: typeof en = {
  labels: {
    description: 'Mangez, grandissez, et gare à la queue. Il ne s’arrête jamais.',
    pause: 'Pause',
    grid: 'Grille',
    autopilot: 'Pilote auto',
    menu: 'Menu',
    guide: 'Chaque proie donne des points, du temps et des anneaux. Avec le pilote, pas de record.',
    move: 'Dirigez avec les flèches ou le doigt. Le joystick est une manette, ou le pavé :',
  },
  play: 'Jouer',
  control: { joystick: 'Commande : joystick', arrows: 'Commande : flèches' },
  arena: { open: 'Arène : ouverte', maze: 'Arène : dédale à l’élixir' },
  clock: (isOn) => (isOn ? 'Temps : compté' : 'Temps : libre'),
  score: 'Score',
  time: 'Temps',
  record: 'Record',
  waiting: 'Une direction pour partir',
  paused: 'Pause. Une direction pour repartir',
  gridKey: '0 vide / 1 mur / 2 boa / 3 proie',
  piloted: 'Pilote auto. Dirigez pour reprendre',
  helped: 'Le pilote a joué : pas de record',
  won: 'Gagné !',
  points: en.points,
  newRecord: 'Nouveau record !',
  again: 'Rejouer',
};

export type Words = typeof en;

export const WORDS = { en, fr };
