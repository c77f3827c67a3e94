import { print, safeText } from '@private/shell';
import {
  BOA_CONTROLS,
  BOA_JINGLES,
  type Boa,
  type BoaControl,
  type BoaInput,
  boaDirectionForKey,
  boaMazeOptions,
  createBoa,
  restartBoa,
  startBoaRound,
  stepBoaRound,
} from '@retro/boa';
import { generateMaze } from '@retro/kafka-maze';
import type { GameFlags } from '../command.ts';
import { ringBell } from '../terminal/bell.ts';
import { isConfirm, isQuit } from '../terminal/keys.ts';
import type { Game } from '../terminal/play.ts';
import type { Screen } from '../terminal/screen.ts';
import { drawRound, type Round } from './arena-screen.ts';
import { drawMenu, modeOf, pressInMenu, type Settings } from './menu.ts';
import type { Records } from './records.ts';
import { WORDS } from './words.ts';

export interface BoaFlags extends GameFlags {
  readonly control?: BoaControl;
  readonly maze?: boolean;
  readonly time: boolean;
  readonly speed?: number;
  readonly demo?: boolean;
}

function firstBoa({ seed, speed }: BoaFlags, { maze, time }: Settings): Boa {
  const sequel = maze ? boaMazeOptions(generateMaze({ seed, braid: 1 })) : {};
  return createBoa({ seed, ticksPerSecond: speed, time: time ? undefined : false, ...sequel });
}

function isOver({ status }: Boa): boolean {
  return status === 'lost' || status === 'won';
}

export function createBoaGame(flags: BoaFlags, records: Records): Game {
  const words = WORDS[flags.lang];
  const { control = BOA_CONTROLS[0], maze = false, time, demo = false } = flags;
  let settings: Settings = { control, maze, time };
  let inMenu = flags.control === undefined && !demo;
  let round = startRound(firstBoa(flags, settings));

  // Each round has an empty queue, so keys pressed before it are dropped.
  function startRound(boa: Boa): Round {
    const { control } = settings;
    return {
      ...startBoaRound(boa),
      autopilot: demo,
      showsGrid: false,
      control,
      mode: modeOf(settings),
    };
  }

  function give(input: BoaInput): void {
    round = { ...round, ...stepBoaRound(round, input) };
  }

  function saveRecord(): void {
    records.offer(round.mode, round.boa.record);
  }

  function pressInPlay(key: string): void {
    const direction = boaDirectionForKey(key, round.control);
    if (direction) give(direction);
    else if (key === 'p' || key === ' ') give(round.paused ? 'resume' : 'pause');
    else if (key === 'a') give('autopilot');
  }

  function toggleGrid(): void {
    round = { ...round, showsGrid: !round.showsGrid };
    give('pause');
  }

  function tick(): void {
    const before = round.boa;
    if (!inMenu) give('tick');
    const { boa, helped, mode } = round;
    if (boa === before) return;
    const event = boa.events.at(-1);
    if (flags.bell && event) ringBell(BOA_JINGLES[event.type]);
    if (!isOver(boa)) return;
    round = { ...round, isNewRecord: !helped && boa.score > records.best[mode] };
    saveRecord();
  }

  function press(key: string): void {
    if (isQuit(key)) process.exit();
    if (inMenu) {
      settings = pressInMenu(settings, key);
      inMenu = !isConfirm(key);
      if (!inMenu) round = startRound(firstBoa(flags, settings));
    } else if (key === 'g') toggleGrid();
    else if (!isOver(round.boa)) pressInPlay(key);
    else if (isConfirm(key)) round = startRound(restartBoa(round.boa));
    else inMenu = key === 'm';
  }

  return {
    press,
    clock: { ticksPerSecond: round.boa.rules.ticksPerSecond, tick },
    pause: () => give('pause'),
    draw(screen: Screen): void {
      if (inMenu) drawMenu(screen, words, settings, records);
      else drawRound(screen, words, round, records.best[round.mode]);
    },
    finish(): void {
      saveRecord();
      for (const problem of records.problems) process.stderr.write(`boa: ${problem}\n`);
      print(`${words.farewell(round.boa.score, records.best[round.mode], safeText(flags.seed))}\n`);
    },
  };
}
