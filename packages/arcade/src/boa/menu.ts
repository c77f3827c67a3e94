import { BOA_CONTROLS, type BoaControl, boaDirectionForKey } from '@retro/boa';
import { numberedChoice } from '../terminal/keys.ts';
import {
  Ink,
  menuLines,
  type Screen,
  writeBlock,
  writeCentred,
  writeLines,
  writeParagraph,
} from '../terminal/screen.ts';
import { drawTitle } from '../terminal/title.ts';
import type { Mode, Records } from './records.ts';
import type { Words } from './words.ts';

export interface Settings {
  readonly control: BoaControl;
  readonly maze: boolean;
  readonly time: boolean;
}

/** Wide enough for any line, so that the menu does not shift as it changes. */
const MENU_WIDTH = 33;

export function modeOf({ maze, time }: Settings): Mode {
  return `${maze ? 'maze' : 'arena'}${time ? '' : '-untimed'}`;
}

export function pressInMenu(settings: Settings, key: string): Settings {
  if (key === 'm') return { ...settings, maze: !settings.maze };
  if (key === 't') return { ...settings, time: !settings.time };
  const direction = boaDirectionForKey(key);
  if (direction === 'up') return { ...settings, control: 'joystick' };
  if (direction === 'down') return { ...settings, control: 'arrows' };
  const choice = numberedChoice(key, BOA_CONTROLS.length);
  return choice === undefined ? settings : { ...settings, control: BOA_CONTROLS[choice] };
}

export function drawMenu(screen: Screen, words: Words, settings: Settings, records: Records): void {
  const chosen = BOA_CONTROLS.indexOf(settings.control);
  const controls = BOA_CONTROLS.map((control) => words.controls[control]);
  const switches = [`  M  ${words.arena(settings.maze)}`, `  T  ${words.clock(settings.time)}`];
  const lines = [...menuLines(controls, chosen), ' '.repeat(MENU_WIDTH), ...switches];
  drawTitle(screen, 2, 'LE BOA');
  writeLines(screen, 8, words.credit, Ink.Cyan);
  writeBlock(screen, 11, lines, chosen);
  writeCentred(screen, 17, `${words.record} ${records.best[modeOf(settings)]}`, Ink.Green);
  if (records.problems.size > 0) writeParagraph(screen, 19, words.recordTrouble, Ink.Orange);
  writeCentred(screen, 22, words.begin, Ink.Cyan);
}
