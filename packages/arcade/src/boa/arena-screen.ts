import {
  type Boa,
  BoaCell,
  type BoaControl,
  type BoaRound,
  boaBody,
  boaGrid,
  type Direction,
  type Point,
} from '@retro/boa';
import {
  drawBanner,
  drawGrid,
  drawTile,
  Ink,
  type Screen,
  type Tile,
  WALL,
  writeCentred,
} from '../terminal/screen.ts';
import type { Mode } from './records.ts';
import type { Words } from './words.ts';

/** A game, with all that the screen needs to know beside it. */
export interface Round extends BoaRound {
  readonly showsGrid: boolean;
  readonly isNewRecord?: boolean;
  readonly control: BoaControl;
  readonly mode: Mode;
}

const PREY: Tile = { narrow: '*', wide: '()', ink: Ink.Blue, paper: Ink.Orange };
const VIAL: Tile = { narrow: '!', wide: '<>', ink: Ink.Blue, paper: Ink.Cyan };
const CRASH: Tile = { narrow: 'X', wide: '><', ink: Ink.White, paper: Ink.Red };

const BODY_COLOURS = { ink: Ink.Green, paper: Ink.DarkGreen };
const HEAD_COLOURS = { ink: Ink.Blue, paper: Ink.Green };
const HEADS: Readonly<Record<Direction, Tile>> = {
  up: { narrow: '^', wide: '/\\', ...HEAD_COLOURS },
  down: { narrow: 'v', wide: '\\/', ...HEAD_COLOURS },
  left: { narrow: '<', wide: '<:', ...HEAD_COLOURS },
  right: { narrow: '>', wide: ':>', ...HEAD_COLOURS },
};

/** By the sides that a segment joins: 1 up, 2 down, 4 left and 8 right, added up. */
const SEGMENTS = ' ║║║═╝╗ ═╚╔ ═';
const RIGHT_SIDE = 8;

const GRID_INKS = [Ink.Sky, Ink.Yellow, Ink.White, Ink.Orange];
const BANNER_ROWS = { high: 3, low: 15 } as const;
const SHORT_OF_TIME = 80;

function sideToward(from: Point, to: Point | undefined): number {
  if (!to) return 0;
  if (to.x === from.x) return to.y < from.y ? 1 : 2;
  return to.x < from.x ? 4 : RIGHT_SIDE;
}

/** The body is a line, so that the way it winds can be followed when it lies side by side. */
function drawBoa(screen: Screen, boa: Boa): void {
  boaBody(boa).forEach((cell, i, body) => {
    const sides = sideToward(cell, body[i - 1]) + sideToward(cell, body[i + 1]);
    const wide = SEGMENTS[sides] + (sides & RIGHT_SIDE ? '═' : ' ');
    drawTile(screen, boa.width, cell, { narrow: SEGMENTS[sides], wide, ...BODY_COLOURS });
  });
  drawTile(screen, boa.width, boa.head, boa.status === 'lost' ? CRASH : HEADS[boa.direction]);
}

function tileOf(cell: number, { showsGrid, mode }: Round): Tile | undefined {
  if (showsGrid) return { narrow: `${cell}`, wide: `${cell} `, ink: GRID_INKS[cell] };
  if (cell === BoaCell.Prey) return mode.startsWith('maze') ? VIAL : PREY;
  return cell === BoaCell.Wall ? WALL : undefined;
}

function drawScores(screen: Screen, words: Words, round: Round, record: number): void {
  const { score, time, height } = round.boa;
  const figures = [
    [words.score, score],
    [words.time, time === false ? '-' : time],
    [words.record, Math.max(record, round.boa.record)],
  ].map(([label, figure]) => `${label} ${`${figure}`.padEnd(4)}`);
  // A window that is one row short has the scores over the bottom wall.
  const row = Math.min(height, screen.rows.length - 1);
  const ink = time !== false && time < SHORT_OF_TIME ? Ink.Orange : Ink.White;
  writeCentred(screen, row, ` ${figures.join('  ')} `, ink);
  if (round.autopilot) writeCentred(screen, 0, ' AUTO ', Ink.White);
}

function bannerOf(round: Round, words: Words): readonly string[] | undefined {
  const { boa, control, paused, isNewRecord } = round;
  if (paused) return words.paused;
  if (boa.status === 'playing') return undefined;
  if (boa.status === 'waiting') return [words.steer[control], words.keys];
  const end = boa.events.at(-1);
  const outcome = end?.type === 'lost' ? [words.lost(end.cause), words.taunt] : [words.won];
  return [...outcome, ...(isNewRecord ? [words.newRecord] : []), words.again];
}

export function drawRound(screen: Screen, words: Words, round: Round, record: number): void {
  const { boa, showsGrid } = round;
  drawGrid(screen, boa.width, boaGrid(boa), (cell) => tileOf(cell, round));
  drawScores(screen, words, round, record);
  if (showsGrid) return;
  drawBoa(screen, boa);
  const banner = bannerOf(round, words);
  // The banner keeps clear of what the player looks for: the first prey, and later the head.
  const watched = boa.status === 'waiting' ? boa.prey : boa.head;
  if (banner)
    drawBanner(screen, watched.y < boa.height / 2 ? BANNER_ROWS.low : BANNER_ROWS.high, banner);
}
