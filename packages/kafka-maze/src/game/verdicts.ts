import type { KafkaRules } from './rules.ts';

/** The same words in English and in French. */
export type KafkaText = Readonly<Record<'en' | 'fr', string>>;

/** The outcome of the interrogation: `unheard` when there were no answers. */
export type KafkaVerdict = 'unheard' | 'acquitted' | 'adjourned' | 'guilty';

/**
 * How each verdict is announced: a short `title`, and the court's `sentence`.
 *
 * @group Write a front end
 */
export const KAFKA_VERDICTS: Readonly<
  Record<KafkaVerdict, Readonly<Record<'title' | 'sentence', KafkaText>>>
> = {
  unheard: {
    title: { en: 'Judged unheard', fr: 'Jugé sans audience' },
    sentence: {
      en: 'You said nothing. It has all been written down.',
      fr: "Vous n'avez rien dit. Tout a été noté.",
    },
  },
  acquitted: {
    title: { en: 'Acquitted, for now', fr: "Acquitté, pour l'instant" },
    sentence: {
      en: 'Nothing is held against you. You will be held instead.',
      fr: "Rien n'est retenu contre vous. C'est vous que l'on retient.",
    },
  },
  adjourned: {
    title: { en: 'Adjourned for ever', fr: 'Ajourné sans fin' },
    sentence: {
      en: 'Your case is moving forward. So must you.',
      fr: 'Votre affaire suit son cours. Suivez-la.',
    },
  },
  guilty: {
    title: { en: 'Guilty', fr: 'Coupable' },
    sentence: {
      en: 'The charge will be chosen to fit the sentence.',
      fr: 'Le motif sera choisi en fonction de la peine.',
    },
  },
};

type Points = Pick<KafkaRules, 'columnPoints' | 'exitPoints' | 'renounceCost'>;

/** Ours, all of them. */
export const POINTS_BY_VERDICT: Readonly<Record<KafkaVerdict, Points>> = {
  unheard: { columnPoints: 1, exitPoints: 100, renounceCost: 50 },
  acquitted: { columnPoints: 1, exitPoints: 130, renounceCost: 30 },
  adjourned: { columnPoints: 2, exitPoints: 60, renounceCost: 50 },
  guilty: { columnPoints: 1, exitPoints: 80, renounceCost: 80 },
};
