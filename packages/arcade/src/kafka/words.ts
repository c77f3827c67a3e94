import type { Language } from '../language.ts';

const en = {
  credit: 'after Jeux & Stratégie n°51',
  summons: (goal: number): string =>
    `You are expected. Nobody will say by whom. You may leave at ${goal} points.`,
  legend: { player: 'you', enemy: 'an enemy', teleporter: 'a teleporter', exit: 'the exit' },
  begin: 'ENTER answer   S stay silent   Q quit',
  question: 'QUESTION',
  choose: '1 2 3, or the arrows and ENTER',
  verdict: 'VERDICT',
  points: { column: 'Each new column', exit: 'Each exit', renounce: 'Renouncing' },
  keys: [
    'A Z K L  up, down, left, right',
    'R        renounce this maze',
    'D        destroy walls, and score',
    'H        hint',
  ],
  enter: 'ENTER to be led away',
  score: 'SCORE',
  maze: 'MAZE',
  help: 'R renounce  D destroy  H hint  Q quit',
  hint: 'A clerk whispers:',
  actions: {
    up: 'up',
    down: 'down',
    left: 'left',
    right: 'right',
    renounce: 'renounce',
    destroy: 'destroy',
  },
  teleported: 'You have been transferred.',
  exited: 'Out! Into another maze.',
  renounced: 'Your surrender is on file.',
  destroyed: 'The damage is charged to you.',
  trapped: 'Trapped. R renounces, D destroys.',
  confirmQuit: 'Q again to abandon your case.',
  free: ['YOU ARE FREE', 'No explanation will be given.', 'ENTER to leave'],
  farewell: (score: number, seed: string): string => `Kafka: ${score} points, seed ${seed}`,
};

const fr: typeof en = {
  credit: "d'après Jeux & Stratégie n°51",
  summons: (goal) => `On vous attend. Nul ne dira qui. Vous sortirez à ${goal} points.`,
  legend: {
    player: 'vous',
    enemy: 'un adversaire',
    teleporter: 'un téléporteur',
    exit: 'la sortie',
  },
  begin: 'ENTRÉE répondre  S se taire  Q quitter',
  question: 'QUESTION',
  choose: '1 2 3, ou les flèches et ENTRÉE',
  verdict: 'VERDICT',
  points: { column: 'Chaque colonne gagnée', exit: 'Chaque sortie', renounce: 'Renoncer' },
  keys: [
    'A Z K L  haut, bas, gauche, droite',
    'R        renoncer à ce labyrinthe',
    'D        détruire murs et score',
    'H        aide',
  ],
  enter: "ENTRÉE pour qu'on vous emmène",
  score: 'SCORE',
  maze: 'LABYRINTHE',
  help: 'R renonce  D détruit  H aide  Q quitte',
  hint: 'Un greffier souffle :',
  actions: {
    up: 'en haut',
    down: 'en bas',
    left: 'à gauche',
    right: 'à droite',
    renounce: 'renoncez',
    destroy: 'détruisez',
  },
  teleported: 'On vous a transféré.',
  exited: 'Sorti ! Dans un autre dédale.',
  renounced: 'Votre abandon est consigné.',
  destroyed: 'Les dégâts sont à vos frais.',
  trapped: 'Cerné. R renonce, D détruit.',
  confirmQuit: 'Encore Q pour tout abandonner.',
  free: ['VOUS ÊTES LIBRE', 'Aucune explication ne sera donnée.', 'ENTRÉE pour sortir'],
  farewell: (score, seed) => `Kafka : ${score} points, graine ${seed}`,
};

export type Words = typeof en;

export const WORDS: Readonly<Record<Language, Words>> = { en, fr };
