import type { KafkaRules } from '@retro/kafka-maze/game';

const en = {
  labels: {
    description: 'Answer the court, then find the way out. There is always another maze.',
    renounce: 'Renounce',
    destroy: 'Destroy',
    hint: 'Hint',
    player: 'You',
    enemy: 'Enemy',
    teleporter: 'Teleporter',
    exit: 'Exit',
    move: 'Move with the arrows, a swipe, or',
    guide:
      'Enemies only block you. Renouncing brings a new maze, and destroying clears the cells beside you. Both cost points.',
  },
  summons: (goal: number): string =>
    `You have been summoned. Your release is set at ${goal} points.`,
  fewestTurns: (turns: number): string => `Quickest release: ${turns} turns`,
  appear: 'Appear before the court',
  staySilent: 'Stay silent',
  question: (number: number, count: number): string => `Question ${number}/${count}`,
  tariff: ({ columnPoints, exitPoints, renounceCost }: KafkaRules): string =>
    `Column +${columnPoints} / Exit +${exitPoints} / Renouncing -${renounceCost}`,
  serve: 'Enter the maze',
  appeal: 'Appeal',
  score: 'Score',
  maze: 'Maze',
  record: 'Record',
  hint: 'A clerk whispers:',
  actions: {
    up: 'up',
    down: 'down',
    left: 'left',
    right: 'right',
    renounce: 'renounce',
    destroy: 'destroy',
  },
  events: {
    moved: '',
    teleported: 'Your case has been moved elsewhere.',
    exited: 'The exit! It leads to a maze.',
    renounced: 'Your withdrawal is noted.',
    destroyed: 'You will be billed for that.',
    trapped: 'Trapped. Renounce, or destroy.',
    free: '',
  },
  free: 'You are free',
  released: (turns: number): string => `The file is closed, after ${turns} turns.`,
  again: 'Be summoned again',
};

const fr: typeof en = {
  labels: {
    description: 'Répondez au tribunal, puis trouvez la sortie. Un autre labyrinthe vous attend.',
    renounce: 'Renoncer',
    destroy: 'Détruire',
    hint: 'Conseil',
    player: 'Vous',
    enemy: 'Adversaire',
    teleporter: 'Téléporteur',
    exit: 'Sortie',
    move: 'Avancez avec les flèches, le doigt, ou',
    guide:
      'Les adversaires ne font que bloquer. Renoncer change de labyrinthe, et détruire dégage les cases voisines. Les deux coûtent des points.',
  },
  summons: (goal) => `Vous êtes convoqué. Votre libération est fixée à ${goal} points.`,
  fewestTurns: (turns) => `Libération la plus rapide : ${turns} tours`,
  appear: 'Comparaître',
  staySilent: 'Garder le silence',
  question: en.question,
  tariff: ({ columnPoints, exitPoints, renounceCost }) =>
    `Colonne +${columnPoints} / Sortie +${exitPoints} / Renoncer -${renounceCost}`,
  serve: 'Entrer dans le labyrinthe',
  appeal: 'Faire appel',
  score: 'Score',
  maze: 'Dédale',
  record: 'Record',
  hint: 'Un greffier souffle :',
  actions: {
    up: 'en haut',
    down: 'en bas',
    left: 'à gauche',
    right: 'à droite',
    renounce: 'renoncez',
    destroy: 'détruisez',
  },
  events: {
    moved: '',
    teleported: 'Votre affaire est dépaysée.',
    exited: 'La sortie ! Elle mène à un labyrinthe.',
    renounced: 'Votre désistement est enregistré.',
    destroyed: 'Vous recevrez la facture.',
    trapped: 'Cerné. Renoncez, ou détruisez.',
    free: '',
  },
  free: 'Vous êtes libre',
  released: (turns) => `Le dossier est classé, après ${turns} tours.`,
  again: 'Être convoqué de nouveau',
};

export const WORDS = { en, fr };
