import { checkInteger, checkList } from '@private/checks';
import type { KafkaText, KafkaVerdict } from './verdicts.ts';

/** One question of the interrogation. */
export interface KafkaQuestion {
  /** What is asked. */
  readonly text: KafkaText;
  /** What may be replied. An answer is an index into these. */
  readonly choices: readonly KafkaText[];
}

/**
 * The interrogation.
 *
 * The questions of 1988 are lost, so these are ours.
 *
 * @group Write a front end
 */
export const KAFKA_QUESTIONS: readonly KafkaQuestion[] = [
  {
    text: {
      en: 'Do you know why you have been summoned?',
      fr: 'Savez-vous pourquoi vous êtes convoqué ?',
    },
    choices: [
      { en: 'Yes.', fr: 'Oui.' },
      { en: 'No.', fr: 'Non.' },
      { en: 'I was not summoned.', fr: "On ne m'a pas convoqué." },
    ],
  },
  {
    text: {
      en: 'Your file is empty. Who emptied it?',
      fr: "Votre dossier est vide. Qui l'a vidé ?",
    },
    choices: [
      { en: 'I have done nothing.', fr: "Je n'ai rien fait." },
      { en: 'The previous office.', fr: 'Le bureau précédent.' },
      { en: 'It must have been me.', fr: 'Ce doit être moi.' },
    ],
  },
  {
    text: {
      en: 'Have you brought the form that allows you to ask for the form?',
      fr: 'Avez-vous le formulaire qui permet de demander le formulaire ?',
    },
    choices: [
      { en: 'In three copies.', fr: 'En trois exemplaires.' },
      { en: 'It expired while I queued.', fr: "Il a expiré pendant l'attente." },
      { en: 'There is no such form.', fr: "Ce formulaire n'existe pas." },
    ],
  },
  {
    text: {
      en: 'The door behind you has been open all along. Why are you still here?',
      fr: 'Derrière vous, la porte est ouverte depuis le début. Pourquoi restez-vous ?',
    },
    choices: [
      { en: 'Nobody said I could go.', fr: "On ne m'a pas dit de partir." },
      { en: 'To clear my name.', fr: 'Pour laver mon nom.' },
      { en: 'What door?', fr: 'Quelle porte ?' },
    ],
  },
];

/** Ours: what each choice does to the court's suspicion. It likes submission, and hates denial. */
const SUSPICION = [
  [-1, 0, 1],
  [1, 0, -1],
  [-1, 0, 1],
  [-1, 1, 0],
];

export function checkAnswers(answers: readonly number[]): number[] {
  const checkAnswer = (name: string, answer: number, i: number): number =>
    checkInteger(name, answer, 0, KAFKA_QUESTIONS[i].choices.length - 1);
  return checkList('answers', answers, checkAnswer, KAFKA_QUESTIONS.length);
}

export function judge(answers: readonly number[]): KafkaVerdict {
  if (answers.length === 0) return 'unheard';
  const suspicion = answers.reduce((sum, answer, i) => sum + SUSPICION[i][answer], 0);
  if (suspicion === 0) return 'adjourned';
  return suspicion < 0 ? 'acquitted' : 'guilty';
}
