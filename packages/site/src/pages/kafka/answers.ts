import { KAFKA_QUESTIONS } from '@retro/kafka-maze/game';
import type { Field } from '../../shared/fields.ts';

const SILENCE = 'none';
const DIGITS = KAFKA_QUESTIONS.map(({ choices }) => `[1-${choices.length}]`).join('');

/** The number of the choice made for each question. It is empty until the verdict. */
export const ANSWERS_FIELD: Field<string> = {
  fallback: '',
  allowed: `“${SILENCE}”, or the number of an answer for each question, such as 1231`,
  parse: (text) => (new RegExp(`^(?:${SILENCE}|${DIGITS}|)$`).test(text) ? text : undefined),
};

export function spellAnswers(answers: readonly number[]): string {
  return answers.map((answer) => answer + 1).join('') || SILENCE;
}

export function readAnswers(text: string): number[] {
  return text === SILENCE ? [] : [...text].map((digit) => Number(digit) - 1);
}
