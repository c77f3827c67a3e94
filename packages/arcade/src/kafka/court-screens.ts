import { KAFKA_QUESTIONS, KAFKA_VERDICTS, type Kafka } from '@retro/kafka-maze/game';
import type { Language } from '../language.ts';
import {
  drawTile,
  Ink,
  menuLines,
  type Screen,
  widthOf,
  write,
  writeBlock,
  writeCentred,
  writeLines,
  writeParagraph,
} from '../terminal/screen.ts';
import { drawTitle } from '../terminal/title.ts';
import { TILES } from './tiles.ts';
import { WORDS } from './words.ts';

const PROMPT_ROW = 22;
const LEGEND_WIDTH = 16;
const TARIFF_WIDTH = 28;

export function drawSummons(screen: Screen, language: Language, goal: number): void {
  const words = WORDS[language];
  drawTitle(screen, 1, 'KAFKA');
  writeCentred(screen, 7, words.credit, Ink.Cyan);
  writeParagraph(screen, 10, words.summons(goal), Ink.Yellow);
  (['player', 'enemy', 'teleporter', 'exit'] as const).forEach((kind, i) => {
    const [x, y] = [((widthOf(screen) - LEGEND_WIDTH) >> 1) + 4, 14 + 2 * i];
    drawTile(screen, LEGEND_WIDTH / screen.scale, { x: 0, y }, TILES[kind]);
    write(screen, { x, y }, words.legend[kind], { ink: Ink.Yellow });
  });
  writeCentred(screen, PROMPT_ROW, words.begin, Ink.Cyan);
}

export function drawQuestion(
  screen: Screen,
  language: Language,
  index: number,
  selected: number,
): void {
  const words = WORDS[language];
  const { text, choices } = KAFKA_QUESTIONS[index];
  const replies = choices.map((choice) => choice[language]);
  const lines = menuLines(replies, selected).flatMap((line) => [line, '']);
  writeCentred(screen, 3, `${words.question} ${index + 1} / ${KAFKA_QUESTIONS.length}`, Ink.Cyan);
  writeParagraph(screen, 7, text[language], Ink.Yellow);
  writeBlock(screen, 12, lines, 2 * selected);
  writeCentred(screen, PROMPT_ROW, words.choose, Ink.Cyan);
}

export function drawVerdict(screen: Screen, language: Language, { verdict, rules }: Kafka): void {
  const words = WORDS[language];
  const { title, sentence } = KAFKA_VERDICTS[verdict];
  const tariff = [
    [words.points.column, `+${rules.columnPoints}`],
    [words.points.exit, `+${rules.exitPoints}`],
    [words.points.renounce, `-${rules.renounceCost}`],
  ].map(([label, points]) => `${`${label} `.padEnd(TARIFF_WIDTH - points.length, '.')} ${points}`);
  writeCentred(screen, 2, words.verdict, Ink.Cyan);
  writeCentred(screen, 4, title[language].toUpperCase(), Ink.White);
  writeParagraph(screen, 6, sentence[language], Ink.Yellow);
  writeLines(screen, 10, tariff, Ink.White);
  writeBlock(screen, 16, words.keys);
  writeCentred(screen, PROMPT_ROW, words.enter, Ink.Cyan);
}
