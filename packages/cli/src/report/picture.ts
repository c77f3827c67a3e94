import { type Color, MATERIAL_COLORS, Material, SiteShape } from '@bw/terrain';
import type { Style } from '../terminal/style.ts';
import { flow } from '../terminal/table.ts';
import { createMosaic, DUG, type Ground, type Mosaic, type Scene, type Shares } from './scene.ts';
import { TEAM_COLORS } from './teams.ts';

interface Look {
  readonly ground: Ground;
  readonly name: string;
  readonly color: Color;
  readonly letter: string;
  /** Thin things would vanish from so small a picture, so they count for more than their area. */
  readonly weight: number;
}

const NIGHT = MATERIAL_COLORS[Material.Empty];
const ASH: Color = [0x3a, 0x3a, 0x3a];

function look(ground: Material, name: string, letter: string, weight: number): Look {
  return { ground, name, letter, weight, color: MATERIAL_COLORS[ground] };
}

const EMPTY = look(Material.Empty, 'empty', ' ', 1.2);
const ADAMANTITE = look(Material.Adamantite, 'adamantite', '█', 1.7);
const LOOKS: readonly Look[] = [
  EMPTY,
  look(Material.Metal, 'metal', '░', 1),
  ADAMANTITE,
  look(Material.Acid, 'acid', '~', 3),
  { ground: DUG, name: 'dug', letter: '·', weight: 3, color: [0x6e, 0x4a, 0x1c] },
];

/** One character of the picture, which holds two patches. */
interface Cell {
  readonly top: Color;
  readonly bottom: Color;
  readonly letter: string;
  /** When set, the letter is drawn in colour too, over the two halves. */
  readonly ink?: Color;
}

function mix(colors: readonly Color[], weights: readonly number[]): Color {
  const total = weights.reduce((sum, weight) => sum + weight);
  const level = (channel: number): number =>
    Math.round(colors.reduce((sum, color, i) => sum + color[channel] * weights[i], 0) / total);
  return total === 0 ? NIGHT : [level(0), level(1), level(2)];
}

function weigh(shares: Shares): number[] {
  return LOOKS.map(({ ground, weight }) => shares[ground] * weight);
}

function leader(weights: readonly number[]): Look {
  return LOOKS[weights.indexOf(Math.max(...weights))];
}

/** Floors are thin, so adamantite alone keeps its half of the character. */
function letterOf(top: readonly number[], bottom: readonly number[]): string {
  const both = leader(top.map((weight, i) => weight + bottom[i]));
  const [isAbove, isBelow] = [top, bottom].map((half) => leader(half) === ADAMANTITE);
  if (isAbove === isBelow || both.weight > ADAMANTITE.weight) return both.letter;
  return isAbove ? '▀' : '▄';
}

/** Squaring lets the main ground of a patch lead, which keeps edges crisp. */
function colorOf(weights: readonly number[]): Color {
  return mix(
    LOOKS.map(({ color }) => color),
    weights.map((weight) => weight ** 2),
  );
}

/** In colour it is two halves, and otherwise a letter. */
function groundCell(mosaic: Mosaic, column: number, line: number, style: Style): Cell {
  const top = weigh(mosaic.sharesAt(column, 2 * line));
  const bottom = weigh(mosaic.sharesAt(column, 2 * line + 1));
  return style.isColoured
    ? { top: colorOf(top), bottom: colorOf(bottom), letter: '' }
    : { top: NIGHT, bottom: NIGHT, letter: letterOf(top, bottom) };
}

/** In whole lines, so that its number sits on its own colour. */
function drawComputer(cells: Cell[][], mosaic: Mosaic, scene: Scene, race: number): void {
  const { x, y } = scene.terrain.sites[race];
  const side = SiteShape.ComputerSide;
  const across = Math.max(1, Math.round((side * mosaic.columns) / scene.terrain.width));
  const middle = mosaic.patchOf({ x: x + side / 2, y: y + side / 2 });
  const isDead = scene.deadComputers?.includes(race);
  const color = isDead ? ASH : TEAM_COLORS[race];
  const top = Math.max(0, middle.row - (across >> 1));
  const left = middle.column - (across >> 1) + mosaic.columns;
  const [firstLine, lastLine] = [top >> 1, Math.min(top + across - 1, mosaic.rows - 1) >> 1];
  for (let line = firstLine; line <= lastLine; line++) {
    for (let step = 0; step < across; step++)
      cells[line][(left + step) % mosaic.columns] = {
        top: color,
        bottom: color,
        letter: isDead ? 'x' : '#',
      };
  }
  const ink = isDead ? TEAM_COLORS[race] : NIGHT;
  cells[(firstLine + lastLine) >> 1][middle.column] = {
    top: color,
    bottom: color,
    letter: String(race),
    ink,
  };
}

function drawRobots(cells: Cell[][], mosaic: Mosaic, { robots = [] }: Scene, style: Style): void {
  for (const robot of robots) {
    const { column, row } = mosaic.patchOf(robot);
    const letter = robotLetter(robot.race, style);
    cells[row >> 1][column] = { top: NIGHT, bottom: NIGHT, letter, ink: TEAM_COLORS[robot.race] };
  }
}

function robotLetter(race: number, style: Style): string {
  return style.isColoured ? '●' : 'abcdefgh'[race];
}

function formatCell({ top, bottom, letter, ink }: Cell, style: Style): string {
  if (!style.isColoured) return letter;
  return ink ? style.paint(letter, ink, top) : style.paint('▀', top, bottom);
}

function legend(scene: Scene, labels: readonly string[], style: Style): string {
  const teams = labels.map(
    (label, race) => `${style.paint(String(race), NIGHT, TEAM_COLORS[race])} ${label}`,
  );
  const robots = labels.map((_, race) => style.paint(robotLetter(race, style), TEAM_COLORS[race]));
  const grounds = LOOKS.filter((each) => each !== EMPTY && (each.ground !== DUG || scene.before));
  const keys = [
    ...(scene.robots?.length ? [[robots.join(''), 'robots']] : []),
    ...grounds.map(({ name, color, letter }) => [
      style.paint(style.isColoured ? '█' : letter, color),
      name,
    ]),
  ].map(([sign, name]) => `${sign} ${style.dim(name)}`);
  return flow([...teams, ...keys], style.width);
}

/** The map in half blocks, as wide as the terminal, over its legend. Without colour, in letters. */
export function formatPicture(scene: Scene, labels: readonly string[], style: Style): string {
  const mosaic = createMosaic(scene, style.width);
  const cells = Array.from({ length: mosaic.rows / 2 }, (_, line) =>
    Array.from({ length: mosaic.columns }, (_, column) => groundCell(mosaic, column, line, style)),
  );
  for (const race of scene.terrain.sites.keys()) drawComputer(cells, mosaic, scene, race);
  drawRobots(cells, mosaic, scene, style);
  const lines = cells.map((line) => `${line.map((cell) => formatCell(cell, style)).join('')}\n`);
  return lines.join('') + legend(scene, labels, style);
}
