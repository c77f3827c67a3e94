import { createKafka, KAFKA_QUESTIONS, KAFKA_VERDICTS } from '@retro/kafka-maze/game';
import { expect, test } from 'vitest';

const pointsOf = ({ verdict, rules }) => [
  verdict,
  rules.columnPoints,
  rules.exitPoints,
  rules.renounceCost,
];

test.each([
  [[], ['unheard', 1, 100, 50]],
  [
    [0, 2, 0, 0],
    ['acquitted', 1, 130, 30],
  ],
  [
    [1, 1, 1, 2],
    ['adjourned', 2, 60, 50],
  ],
  [
    [2, 0, 2, 1],
    ['guilty', 1, 80, 80],
  ],
  [[2], ['guilty', 1, 80, 80]],
])('the answers %j give %j', (answers, expected) => {
  expect(pointsOf(createKafka({ seed: 1, answers }))).toEqual(expected);
});

test('no answers are the same as none given', () => {
  expect(createKafka({ seed: 1, answers: [] })).toEqual(createKafka({ seed: '1' }));
});

test('the answers go into the seed, even when the verdict is the same', () => {
  const [first, second] = [0, 1].map((last) => createKafka({ seed: 1, answers: [0, 2, 0, last] }));
  expect(first.verdict).toBe(second.verdict);
  expect(first.maze).not.toEqual(second.maze);
});

test('an option overrules the verdict', () => {
  expect(pointsOf(createKafka({ answers: [2], exitPoints: 5 }))).toEqual(['guilty', 1, 5, 80]);
});

test('every text is in English and in French', () => {
  const texts = [
    ...KAFKA_QUESTIONS.flatMap(({ text, choices }) => [text, ...choices]),
    ...Object.values(KAFKA_VERDICTS).flatMap(Object.values),
  ];
  expect(new Set(texts.flatMap(({ en, fr }) => [en, fr])).size).toBe(2 * texts.length);
});
