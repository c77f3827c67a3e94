import { BOA_CONTROLS, type BoaControl, boaDirectionForKey } from '@retro/boa';
import { numberedChoice } from '../terminal/keys.ts';
import { Ink, type Screen, writeBlock, writeCentred, writeParagraph } from '../terminal/screen.ts';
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
  const controls = BOA_CONTROLS.map((control, i) => {
    const chosen = control === settings.control;
    return [
      `${chosen ? '>' : ' '} ${i + 1}  ${words.controls[control]}`,
      chosen ? Ink.White : Ink.Yellow,
    ] as const;
  });
  drawTitle(screen, 2, 'LE BOA');
  words.credit.forEach((line, i) => {
    writeCentred(screen, 8 + i, line, Ink.Cyan);
  });
  writeBlock(screen, 11, [
    ...controls,
    [' '.repeat(MENU_WIDTH), Ink.Yellow],
    [`  M  ${words.arena(settings.maze)}`, Ink.Yellow],
    [`  T  ${words.clock(settings.time)}`, Ink.Yellow],
  ]);
  writeCentred(screen, 17, `${words.record} ${records.best[modeOf(settings)]}`, Ink.Green);
  if (records.problems.size > 0) writeParagraph(screen, 19, words.recordTrouble, Ink.Orange);
  writeCentred(screen, 22, words.begin, Ink.Cyan);
}
