import {
  BOA_JINGLES,
  type Boa,
  type BoaInput,
  type BoaRound,
  boaDirectionForKey,
  boaFromJson,
  boaToJson,
  restartBoa,
  startBoaRound,
  stepBoaRound,
} from '@retro/boa';
import { openCabinet } from '../../shared/arcade/cabinet.ts';
import { onKey, onPad, onSwipe } from '../../shared/arcade/input.ts';
import {
  confirmInDialog,
  type Dialog,
  pressInDialog,
  showDialog,
  showFigures,
  showMessage,
} from '../../shared/arcade/screen.ts';
import { byId, onClick } from '../../shared/dom.ts';
import { drawBoa, drawBoaGrid } from '../../shared/pictures/boa.ts';
import { endingDialog, menuDialog } from './dialogs.ts';
import { onGamepad } from './gamepad.ts';
import { createGame, FIELDS, recordName, type Settings } from './settings.ts';
import { WORDS } from './words.ts';

const canvas = byId('picture', HTMLCanvasElement);
const { options, records, saveOptions, play, resume, keep, askFirst, question } = openCabinet({
  name: 'boa',
  fields: FIELDS,
  labels: { en: WORDS.en.labels, fr: WORDS.fr.labels },
  restart,
  redraw,
});
const record = (): number | undefined => records.best(recordName(options));
let round = startBoaRound(createGame(options, record()));
let isInMenu = true;
let showsGrid = false;
let hasNewRecord = false;

const isOver = (): boolean => round.boa.status === 'lost' || round.boa.status === 'won';
const isInPlay = (): boolean => !isInMenu && !isOver() && !question();

function update(next: BoaRound): void {
  round = next;
  redraw();
}

function begin(boa: Boa = createGame(options, record())): void {
  hasNewRecord = showsGrid = false;
  keep();
  update(startBoaRound(boa));
}

function restart(): void {
  const resumed = resume((json) => boaFromJson(json).boa);
  if (resumed) {
    isInMenu = false;
    update(stepBoaRound(startBoaRound(resumed.state), 'pause'));
  } else begin();
}

function showMenu(isShown: boolean): void {
  isInMenu = isShown;
  begin();
}

function changeSettings(changes: Partial<Settings>): void {
  Object.assign(options, changes);
  saveOptions();
  begin();
}

function chooseDialog(): Dialog | undefined {
  const words = WORDS[options.lang];
  if (isInMenu) return menuDialog(words, options, record(), changeSettings, () => showMenu(false));
  if (!isOver() || showsGrid) return undefined;
  return endingDialog(options.lang, round.boa, hasNewRecord, () => begin(restartBoa(round.boa)));
}

function chooseMessage(): string {
  const words = WORDS[options.lang];
  if (showsGrid) return words.gridKey;
  if (round.paused) return words.paused;
  if (round.autopilot && !isOver()) return words.piloted;
  if (round.helped) return words.helped;
  return round.boa.status === 'waiting' ? words.waiting : '';
}

function redraw(): void {
  const words = WORDS[options.lang];
  const { boa, paused, autopilot } = round;
  if (showsGrid) drawBoaGrid(canvas, boa);
  else drawBoa(canvas, boa, options.arena === 'maze' ? 'vial' : 'mouse');
  showFigures({
    [words.score]: boa.score,
    [words.time]: boa.time === false ? '-' : boa.time,
    [words.record]: record() ?? 0,
  });
  showMessage(chooseMessage());
  showDialog(question() ?? chooseDialog());
  byId('pause').ariaPressed = `${paused}`;
  byId('grid').ariaPressed = `${showsGrid}`;
  byId('autopilot').ariaPressed = `${autopilot}`;
}

function advance(): void {
  const next = stepBoaRound(round, 'tick');
  if (next === round) return;
  const { boa, helped } = next;
  if (boa.record > round.boa.record) {
    hasNewRecord = records.offer(recordName(options), boa.record) || hasNewRecord;
  }
  keep(boa.status === 'playing' && !helped ? { json: boaToJson(boa), turns: boa.tick } : undefined);
  play(boa.events.flatMap(({ type }) => BOA_JINGLES[type]));
  update(next);
}

function give(input: BoaInput): void {
  if (isInPlay()) update(stepBoaRound(round, input));
}

const COMMANDS = {
  pause: (): void => give(round.paused ? 'resume' : 'pause'),
  grid(): void {
    showsGrid = !showsGrid && !isInMenu;
    update(stepBoaRound(round, 'pause'));
  },
  autopilot(): void {
    isInMenu = false;
    give('autopilot');
  },
  menu(): void {
    give('pause');
    askFirst(() => showMenu(true));
  },
};

onKey((key, isRepeat) => {
  const direction = isInPlay() ? boaDirectionForKey(key, options.control) : undefined;
  const command = Object.entries(COMMANDS).find(([name]) => name[0] === key)?.[1];
  if (direction) give(direction);
  else if (!command) return pressInDialog(key, isRepeat);
  else if (!isRepeat) command();
  return true;
});
onGamepad((push) => {
  if (push === 'fire') (isInPlay() ? COMMANDS.pause : confirmInDialog)();
  else if (!isInPlay()) pressInDialog(push === 'up' || push === 'left' ? 'ArrowUp' : 'ArrowDown');
  else if (options.control === 'joystick') give(push);
});
onPad(give);
onSwipe(canvas, give);
for (const [id, command] of Object.entries(COMMANDS)) onClick(id, command);
for (const type of ['blur', 'visibilitychange']) addEventListener(type, () => give('pause'));
// An open list or a text being typed takes the keys, and the boa would run on into the wall.
for (const type of ['focusin', 'pointerdown'])
  byId('options').addEventListener(type, () => give('pause'));
setInterval(advance, 1000 / round.boa.rules.ticksPerSecond);
restart();
