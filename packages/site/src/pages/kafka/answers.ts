import { KAFKA_QUESTIONS } from '@retro/kafka-maze/game';
import type { Field } from '../../shared/fields.ts';

const SILENCE = 'none';

const isAnswer = (digit: string, index: number): boolean =>
  +digit >= 1 && +digit <= KAFKA_QUESTIONS[index]?.choices.length;

/** The number of the choice made for each question so far, so that a reload keeps them. */
export const ANSWERS_FIELD: Field<string> = {
  fallback: '',
  allowed: `“${SILENCE}”, or the number of an answer for each question, such as 1231`,
  parse: (text) => (text === SILENCE || [...text].every(isAnswer) ? text : undefined),
};

export function spellAnswers(answers: readonly number[]): string {
  return answers.map((answer) => answer + 1).join('') || SILENCE;
}

export function readAnswers(text: string): number[] {
  return text === SILENCE ? [] : [...text].map((digit) => Number(digit) - 1);
}
