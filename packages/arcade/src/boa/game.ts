import { print, safeText } from '@private/shell';
import {
  BOA_CONTROLS,
  BOA_JINGLES,
  type Boa,
  BoaCell,
  type BoaControl,
  boaDirectionForKey,
  createBoa,
  queueBoaTurn,
  restartBoa,
  stepBoa,
  suggestBoaMove,
  type Walls,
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

/** The boa cannot turn round, so its maze has loops instead of dead ends, and no exit. */
function closedMaze(seed: string): Walls {
  const { width, height, cells, exit } = generateMaze({ seed, braid: 1 });
  return { width, height, cells: cells.with(exit.y * width + exit.x, BoaCell.Wall) };
}

function firstBoa({ seed, speed }: BoaFlags, { maze, time }: Settings): Boa {
  const sequel = maze ? { walls: closedMaze(seed), preyInDeadEnds: false } : {};
  return createBoa({ seed, ticksPerSecond: speed, time: time ? undefined : false, ...sequel });
}

function isOver({ status }: Boa): boolean {
  return status === 'lost' || status === 'won';
}

/** Whether the next tick would move the boa. */
function isUnderWay({ boa, autopilot, turns }: Round): boolean {
  return boa.status === 'waiting' ? autopilot || turns.length > 0 : boa.status === 'playing';
}

export function createBoaGame(flags: BoaFlags, records: Records): Game {
  const words = WORDS[flags.lang];
  const { control = BOA_CONTROLS[0], maze = false, time, demo = false } = flags;
  let settings: Settings = { control, maze, time };
  let inMenu = flags.control === undefined && !demo;
  let round = startRound(firstBoa(flags, settings));

  // Each round has an empty queue, so keys pressed before it are dropped.
  function startRound(boa: Boa): Round {
    return {
      boa,
      turns: [],
      paused: false,
      showsGrid: false,
      autopilot: demo,
      helped: demo,
      control: settings.control,
      mode: modeOf(settings),
    };
  }

  function saveRecord(): void {
    if (!round.helped) records.offer(round.mode, round.boa.score);
  }

  function pressInPlay(key: string): void {
    const direction = boaDirectionForKey(key, round.control);
    if (direction) {
      round.turns = queueBoaTurn(round.boa, round.turns, direction);
      round.autopilot = round.paused = false;
    } else if (key === 'p' || key === ' ') {
      round.paused = !round.paused && isUnderWay(round);
    } else if (key === 'a') {
      // What the player has earned alone still counts.
      saveRecord();
      round.autopilot = !round.autopilot;
      round.helped = true;
      round.paused = false;
    }
  }

  function toggleGrid(): void {
    round.showsGrid = !round.showsGrid;
    round.paused = isUnderWay(round);
  }

  function tick(): void {
    if (inMenu || round.paused || isOver(round.boa)) return;
    round.boa = stepBoa(round.boa, round.autopilot ? suggestBoaMove(round.boa) : round.turns[0]);
    round.turns = round.turns.slice(1);
    const event = round.boa.events.at(-1);
    if (flags.bell && event) ringBell(BOA_JINGLES[event.type]);
    if (!isOver(round.boa)) return;
    round.isNewRecord = !round.helped && round.boa.score > records.best[round.mode];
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
    pause(): void {
      round.paused = isUnderWay(round);
    },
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
