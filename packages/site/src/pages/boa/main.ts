import { BOA_JINGLES, type Boa, boaDirectionForKey, type Direction, restartBoa } from '@retro/boa';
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
import { isOver, type Round, setPaused, startRound, steer, tick, togglePilot } from './round.ts';
import { createGame, FIELDS, recordName, type Settings } from './settings.ts';
import { WORDS } from './words.ts';

const canvas = byId('picture', HTMLCanvasElement);
const { options, records, saveOptions, play } = openCabinet({
  name: 'boa',
  fields: FIELDS,
  labels: { en: WORDS.en.labels, fr: WORDS.fr.labels },
  restart: () => begin(),
  redraw,
});
const record = (): number | undefined => records.best(recordName(options));
let round = startRound(createGame(options, record()));
let isInMenu = true;
let showsGrid = false;
let hasNewRecord = false;

function update(next: Round): void {
  round = next;
  redraw();
}

function begin(boa: Boa = createGame(options, record())): void {
  hasNewRecord = showsGrid = false;
  update(startRound(boa));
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
  if (!isOver(round) || showsGrid) return undefined;
  return endingDialog(words, round.boa, hasNewRecord, () => begin(restartBoa(round.boa)));
}

function chooseMessage(): string {
  const words = WORDS[options.lang];
  if (showsGrid) return words.gridKey;
  if (round.isPaused) return words.paused;
  if (round.isPiloted && !isOver(round)) return words.piloted;
  return round.boa.status === 'waiting' ? words.waiting : '';
}

function redraw(): void {
  const words = WORDS[options.lang];
  const { boa, isPaused, isPiloted } = round;
  if (showsGrid) drawBoaGrid(canvas, boa);
  else drawBoa(canvas, boa, options.arena === 'maze' ? 'vial' : 'mouse');
  showFigures({
    [words.score]: boa.score,
    [words.time]: boa.time === false ? '-' : boa.time,
    [words.record]: record() ?? 0,
  });
  showMessage(chooseMessage());
  showDialog(chooseDialog());
  for (const [id, isOn] of Object.entries({
    pause: isPaused,
    grid: showsGrid,
    autopilot: isPiloted,
  })) {
    byId(id, HTMLElement).ariaPressed = `${isOn}`;
  }
}

function advance(): void {
  const next = tick(round);
  if (next === round) return;
  const { score, events } = next.boa;
  if (score > round.boa.score && !next.wasHelped) {
    hasNewRecord = records.offer(recordName(options), score) || hasNewRecord;
  }
  const heard = events.filter(({ type }) => type !== 'record' || !next.wasHelped);
  play(heard.flatMap(({ type }) => BOA_JINGLES[type]));
  update(next);
}

const isInPlay = (): boolean => !isInMenu && !isOver(round);

function turn(direction: Direction): void {
  if (isInPlay()) update(steer(round, direction));
}

const COMMANDS = {
  pause: (): void => update(setPaused(round, !round.isPaused)),
  grid(): void {
    showsGrid = !showsGrid && !isInMenu;
    update(setPaused(round, true));
  },
  autopilot(): void {
    isInMenu = false;
    update(togglePilot(round));
  },
  menu: (): void => showMenu(true),
};

onKey((key, isRepeat) => {
  const direction = isInPlay() ? boaDirectionForKey(key, options.control) : undefined;
  const command = Object.entries(COMMANDS).find(([name]) => name[0] === key)?.[1];
  if (direction) turn(direction);
  else if (!command) return pressInDialog(key);
  else if (!isRepeat) command();
  return true;
});
onGamepad((push) => {
  if (push === 'fire') (isInPlay() ? COMMANDS.pause : confirmInDialog)();
  else if (isInMenu) pressInDialog(push === 'up' || push === 'left' ? 'ArrowUp' : 'ArrowDown');
  else if (options.control === 'joystick') turn(push);
});
onPad(turn);
onSwipe(canvas, turn);
for (const [id, command] of Object.entries(COMMANDS)) onClick(id, command);
for (const type of ['blur', 'visibilitychange']) {
  addEventListener(type, () => isInPlay() && update(setPaused(round, true)));
}
setInterval(advance, 1000 / round.boa.rules.ticksPerSecond);
redraw();
