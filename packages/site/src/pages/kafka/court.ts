import { KAFKA_QUESTIONS, KAFKA_VERDICTS, type Kafka } from '@retro/kafka-maze/game';
import type { Dialog } from '../../shared/arcade/screen.ts';
import type { Language } from '../../shared/arcade/words.ts';
import { make } from '../../shared/dom.ts';
import { spellAnswers } from './answers.ts';
import { WORDS } from './words.ts';

export type Scene = 'summons' | 'question' | 'verdict' | 'maze';

/** Where the player's case stands. */
export interface Trial {
  scene: Scene;
  answers: number[];
  kafka: Kafka;
  turns: number;
}

export interface Court {
  readonly lang: Language;
  readonly fewestTurns: number | undefined;
  goTo(scene: Scene): void;
  /** Takes them as the address spells them. */
  setAnswers(text: string): void;
}

/** What covers the maze at this point of the trial, if anything does. */
export function dialogOf(trial: Trial, court: Court): Dialog | undefined {
  const { scene, answers, kafka, turns } = trial;
  const { lang, fewestTurns, goTo, setAnswers } = court;
  const answer = (...more: number[]): void => setAnswers(spellAnswers([...answers, ...more]));
  const startOver = (): void => setAnswers('');
  const words = WORDS[lang];
  const record = fewestTurns ? [make('small', {}, words.fewestTurns(fewestTurns))] : [];
  if (scene === 'summons') {
    return {
      name: scene,
      look: 'title',
      heading: 'Kafka',
      lines: [words.summons(kafka.goal), ...record],
      choices: [
        { label: words.appear, choose: () => goTo('question') },
        { label: words.staySilent, choose: () => answer() },
      ],
    };
  }
  if (scene === 'question') {
    const { text, choices } = KAFKA_QUESTIONS[answers.length];
    return {
      name: text.en,
      heading: words.question(answers.length + 1, KAFKA_QUESTIONS.length),
      lines: [text[lang].replace(' ?', '\u00a0?')],
      choices: choices.map((choice, i) => ({ label: choice[lang], choose: () => answer(i) })),
    };
  }
  if (scene === 'verdict') {
    const { title, sentence } = KAFKA_VERDICTS[kafka.verdict];
    return {
      name: scene,
      heading: title[lang],
      lines: [sentence[lang], make('small', {}, words.tariff(kafka.rules))],
      choices: [
        { label: words.serve, choose: () => goTo('maze') },
        { label: words.appeal, choose: startOver },
      ],
    };
  }
  if (kafka.status !== 'free') return undefined;
  return {
    name: kafka.status,
    look: 'banner',
    heading: words.free,
    lines: [words.released(turns), ...record],
    choices: [{ label: words.again, choose: startOver }],
  };
}
