import {
  createKafka,
  KAFKA_JINGLES,
  KAFKA_QUESTIONS,
  type KafkaAction,
  kafkaActionForKey,
  kafkaFromJson,
  kafkaToJson,
  stepKafka,
  suggestKafkaMove,
} from '@retro/kafka-maze/game';
import { openCabinet } from '../../shared/arcade/cabinet.ts';
import { ignoreDoubleTaps, onKey, onPad, onSwipe } from '../../shared/arcade/input.ts';
import { pressInDialog, showDialog, showFigures, showMessage } from '../../shared/arcade/screen.ts';
import { byId, onClick } from '../../shared/dom.ts';
import { drawKafka, KAFKA_SPRITES } from '../../shared/pictures/kafka.ts';
import { clearFor, stamp } from '../../shared/pictures/tiles.ts';
import { ANSWERS_FIELD, readAnswers } from './answers.ts';
import { dialogOf, type Scene, type Trial } from './court.ts';
import { WORDS } from './words.ts';

const COSTLY_ACTIONS = ['renounce', 'destroy'] as const;

const canvas = byId('picture', HTMLCanvasElement);
const { options, records, saveOptions, play, resume, keep, question } = openCabinet({
  name: 'kafka',
  fields: { answers: ANSWERS_FIELD },
  labels: { en: WORDS.en.labels, fr: WORDS.fr.labels },
  restart,
  redraw,
});
let trial = openTrial();

function openTrial(): Trial {
  const answers = readAnswers(options.answers);
  const resumed = resume((json) => kafkaFromJson(json).kafka);
  if (resumed) return { scene: 'maze', answers, kafka: resumed.state, turns: resumed.turns };
  const kafka = createKafka({ seed: options.seed, answers });
  const isMidway = answers.length > 0 && answers.length < KAFKA_QUESTIONS.length;
  const scene = options.answers ? 'verdict' : 'summons';
  return { scene: isMidway ? 'question' : scene, answers, kafka, turns: 0 };
}

function restart(): void {
  trial = openTrial();
  redraw();
}

function setAnswers(text: string): void {
  options.answers = text;
  saveOptions();
  restart();
}

function goTo(scene: Scene): void {
  trial.scene = scene;
  redraw();
}

function describeTurn(): string {
  const { events } = WORDS[options.lang];
  const last = trial.kafka.events.at(-1);
  if (!last) return '';
  const points = 'points' in last && last.points ? last.points : undefined;
  return `${events[last.type]} ${points?.toLocaleString('en', { signDisplay: 'always' }) ?? ''}`;
}

function redraw(): void {
  const { lang } = options;
  const words = WORDS[lang];
  const { kafka } = trial;
  const fewestTurns = records.best('turns');
  drawKafka(canvas, kafka);
  showFigures({
    [words.score]: `${kafka.score}/${kafka.goal}`,
    [words.maze]: kafka.mazeNumber,
    [words.record]: records.best('score') ?? 0,
  });
  showMessage(describeTurn());
  showDialog(question() ?? dialogOf(trial, { lang, fewestTurns, goTo, setAnswers }));
}

const isInMaze = (): boolean =>
  trial.scene === 'maze' && trial.kafka.status !== 'free' && !question();

function act(action: KafkaAction): void {
  const kafka = isInMaze() ? stepKafka(trial.kafka, action) : trial.kafka;
  if (kafka === trial.kafka) return;
  trial = { ...trial, kafka, turns: trial.turns + 1 };
  keep(kafka.status === 'free' ? undefined : { json: kafkaToJson(kafka), turns: trial.turns });
  records.offer('score', kafka.score);
  if (kafka.status === 'free') records.offer('turns', trial.turns, Math.min);
  play(kafka.events.flatMap(({ type }) => KAFKA_JINGLES[type]));
  redraw();
}

function showHint(): void {
  const { hint, actions } = WORDS[options.lang];
  if (isInMaze()) showMessage(`${hint} ${actions[suggestKafkaMove(trial.kafka)]}.`);
}

onKey((key, isRepeat) => {
  if (!isInMaze()) return pressInDialog(key, isRepeat);
  const action = kafkaActionForKey(key);
  const isCostly = COSTLY_ACTIONS.some((costly) => costly === action);
  if (key === 'h') showHint();
  else if (action && !(isCostly && isRepeat)) act(action);
  return action !== undefined;
});
onPad(act);
onSwipe(canvas, act);
for (const action of COSTLY_ACTIONS) {
  onClick(action, () => act(action));
  ignoreDoubleTaps(byId(action));
}
onClick('hint', showHint);

for (const name of ['player', 'enemy', 'teleporter', 'exit'] as const) {
  const pen = clearFor(byId(`legend-${name}`, HTMLCanvasElement), { width: 1, height: 1 });
  stamp(pen, KAFKA_SPRITES[name], { x: 0, y: 0 });
}
redraw();
