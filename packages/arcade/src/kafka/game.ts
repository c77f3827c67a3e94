import { print, safeText } from '@private/shell';
import {
  createKafka,
  KAFKA_JINGLES,
  KAFKA_QUESTIONS,
  kafkaActionForKey,
  stepKafka,
  suggestKafkaMove,
} from '@retro/kafka-maze/game';
import type { GameFlags } from '../command.ts';
import { ringBell } from '../terminal/bell.ts';
import { isConfirm, isQuit, numberedChoice } from '../terminal/keys.ts';
import type { Game } from '../terminal/play.ts';
import type { Screen } from '../terminal/screen.ts';
import { drawQuestion, drawSummons, drawVerdict } from './court-screens.ts';
import { drawMaze } from './maze-screen.ts';
import { WORDS } from './words.ts';

type Scene = 'summons' | 'question' | 'verdict' | 'maze';

export function createKafkaGame({ seed, lang, bell }: GameFlags): Game {
  const words = WORDS[lang];
  const answers: number[] = [];
  let scene: Scene = 'summons';
  let selected = 0;
  let kafka = createKafka({ seed });
  let notice: string | undefined;

  function answer(choice: number): void {
    answers.push(choice);
    selected = 0;
    if (answers.length < KAFKA_QUESTIONS.length) return;
    kafka = createKafka({ seed, answers });
    scene = 'verdict';
  }

  function pressInQuestion(key: string): void {
    const { length } = KAFKA_QUESTIONS[answers.length].choices;
    const choice = isConfirm(key) ? selected : numberedChoice(key, length);
    if (choice !== undefined) answer(choice);
    else if (kafkaActionForKey(key) === 'up') selected = Math.max(0, selected - 1);
    else if (kafkaActionForKey(key) === 'down') selected = Math.min(length - 1, selected + 1);
  }

  function pressInMaze(key: string): void {
    if (kafka.status === 'free' && isConfirm(key)) process.exit();
    notice = key === 'h' ? `${words.hint} ${words.actions[suggestKafkaMove(kafka)]}.` : undefined;
    const action = kafkaActionForKey(key);
    const next = action ? stepKafka(kafka, action) : kafka;
    const event = next === kafka ? undefined : next.events.at(-1);
    if (bell && event && event.type !== 'moved') ringBell(KAFKA_JINGLES[event.type]);
    kafka = next;
  }

  // Q lies next to A, so a slip of the finger must not throw a game away.
  function askToQuit(): void {
    if (kafka.score === 0 || kafka.status === 'free' || notice === words.confirmQuit)
      process.exit();
    notice = words.confirmQuit;
  }

  return {
    press(key: string): void {
      if (isQuit(key)) askToQuit();
      else if (scene === 'maze') pressInMaze(key);
      else if (scene === 'question') pressInQuestion(key);
      else if (isConfirm(key)) scene = scene === 'summons' ? 'question' : 'maze';
      else if (key === 's') scene = 'verdict';
    },
    draw(screen: Screen): void {
      if (scene === 'summons') drawSummons(screen, lang, kafka.goal);
      else if (scene === 'question') drawQuestion(screen, lang, answers.length, selected);
      else if (scene === 'verdict') drawVerdict(screen, lang, kafka);
      else drawMaze(screen, words, kafka, notice);
    },
    finish(): void {
      print(`${words.farewell(kafka.score, safeText(seed))}\n`);
    },
  };
}
