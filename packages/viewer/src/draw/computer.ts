import { type ComputerDetails, Rules } from '@bw/server-core';
import { type Color, type Rect, SiteShape } from '@bw/terrain';
import { TEAMS } from '../teams.ts';
import { healthColor, INK, mix, SPARK, WHITE, WRECKED } from './colors.ts';
import { fill, gauge, glow, isInSight, type Layer, plot, stamp } from './layer.ts';
import { noise } from './noise.ts';

const { ComputerSide: SIDE, ZoneSide, ZoneInset } = SiteShape;
const HALO = 62;
const BLINK_CYCLES = 140;
const LAMPS = 8;

/** A rectangle of a computer, from its top left. */
function part(
  computer: ComputerDetails,
  x: number,
  y: number,
  width: number,
  height: number,
): Rect {
  return { x: computer.x + x, y: computer.y + y, width, height };
}

function drawCasing(layer: Layer, computer: ComputerDetails, color: Color): void {
  fill(layer, part(computer, 0, 0, SIDE, SIDE), mix(color, INK, 0.45));
  fill(layer, part(computer, 0, 0, SIDE - 1, SIDE - 1), mix(color, WHITE, 0.4));
  fill(layer, part(computer, 1, 1, SIDE - 2, SIDE - 2), color);
  fill(layer, part(computer, 2, 2, SIDE - 4, SIDE - 4), mix(color, INK, 0.72));
}

function drawScreen(layer: Layer, computer: ComputerDetails, color: Color): void {
  const screen = part(computer, 4, 4, SIDE - 8, 21);
  fill(layer, screen, mix(color, INK, 0.92));
  const markColor = computer.health > 0 ? mix(color, WHITE, 0.35) : mix(color, INK, 0.4);
  stamp(layer, part(computer, 13, 7, 0, 0), TEAMS[computer.race].pattern, markColor, 3);
  for (let y = 1; y < screen.height; y += 2)
    fill(layer, { ...screen, y: screen.y + y, height: 1 }, INK, 0.22);
  if (computer.health > 0) glow(layer, part(computer, 20, 14, 0, 0), 17, color, 0.3);
  else drawCrack(layer, screen);
}

function drawCrack(layer: Layer, screen: Rect): void {
  for (let y = 0, x = screen.width - 9; y < screen.height; y++) {
    x += noise(y, 0) < 0.75 ? -1 : 1;
    plot(layer, screen.x + x, screen.y + y, WHITE, 0.7);
  }
}

function drawPanel(layer: Layer, computer: ComputerDetails, cycle: number): void {
  const health = computer.health / Rules.ComputerHealth;
  const energy = health > 0 ? computer.energy / Rules.StartingEnergy : 0;
  gauge(layer, part(computer, 4, 27, SIDE - 8, 3), health, healthColor(health));
  gauge(layer, part(computer, 4, 31, SIDE - 8, 2), energy, SPARK);
  const blink = Math.floor(cycle / BLINK_CYCLES);
  for (let lamp = 0; lamp < LAMPS; lamp++) {
    const isLit = health > 0 && noise(lamp + LAMPS * computer.race, blink) > 0.5;
    fill(layer, part(computer, 6 + 4 * lamp, 35, 2, 2), isLit ? WHITE : INK, isLit ? 0.85 : 0.6);
  }
}

/** A shaft of light under the computer. */
function drawZone(layer: Layer, computer: ComputerDetails, color: Color): void {
  for (let y = 0; y < ZoneSide; y++) {
    const row = part(computer, ZoneInset, SIDE + y, ZoneSide, 1);
    fill(layer, row, color, (y % 2 ? 0.4 : 0.55) - 0.03 * y);
  }
}

export function drawComputer(layer: Layer, computer: ComputerDetails, cycle: number): void {
  const centre = part(computer, SIDE / 2, SIDE / 2, 0, 0);
  if (!isInSight(layer, centre, HALO)) return;
  const color = computer.health > 0 ? TEAMS[computer.race].color : WRECKED;
  if (computer.health > 0) glow(layer, centre, HALO, color, 0.5);
  drawCasing(layer, computer, color);
  drawScreen(layer, computer, color);
  drawPanel(layer, computer, cycle);
  drawZone(layer, computer, color);
}
