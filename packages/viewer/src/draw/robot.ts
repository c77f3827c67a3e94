import { Item, type RobotDetails, Rules } from '@bw/server-core';
import { type Color, type Point, rayPixels } from '@bw/terrain';
import { TEAMS } from '../teams.ts';
import {
  BUILD,
  FIRE,
  healthColor,
  INK,
  mix,
  SPARK,
  STEEL,
  STUN,
  WHITE,
  WRECKED,
} from './colors.ts';
import { fill, gauge, glow, isInSight, type Layer, overDisc, plot, ring, stamp } from './layer.ts';

const RADIUS = Math.floor(Math.sqrt(Rules.RobotRadiusSquared));
const HALO = 13;
/** The arm starts outside the mark. */
const SHOULDER_STEP = 4;

/** Each tool has its own shape as well as its own colour. */
const TOOL_HEADS: Partial<Record<Item, { color: Color; shape: readonly string[] }>> = {
  [Item.Hammer]: { color: SPARK, shape: ['###', '###', '###'] },
  [Item.Stun]: { color: STUN, shape: ['.#.', '###', '.#.'] },
  [Item.Launch]: { color: FIRE, shape: ['###', '#.#', '###'] },
  [Item.Build]: { color: BUILD, shape: ['#.#', '.#.', '#.#'] },
};

const FRAME_CORNER = 3;
const FRAME_REACH = RADIUS + 5;

/** A ball lit from the top left. */
function drawBody(layer: Layer, robot: RobotDetails, color: Color): void {
  overDisc(Rules.RobotRadiusSquared, (dx, dy) => {
    const isRim = dx * dx + dy * dy > (RADIUS - 0.8) * (RADIUS - 0.8);
    const light = (-(dx + 1.5 * dy) / RADIUS) * (isRim ? 0.33 : 0.16) + (isRim ? -0.08 : 0.14);
    plot(layer, robot.x + dx, robot.y + dy, mix(color, light > 0 ? WHITE : INK, Math.abs(light)));
  });
  stamp(
    layer,
    { x: robot.x - 2, y: robot.y - 2 },
    TEAMS[robot.race].pattern,
    mix(color, INK, 0.85),
  );
}

function drawArm(layer: Layer, robot: RobotDetails): void {
  const arm = rayPixels({ x: robot.x, y: robot.y, angle: robot.arm, range: robot.tipStep });
  for (const { x, y } of arm.slice(SHOULDER_STEP - 1))
    plot(layer, x, y, robot.working ? WHITE : STEEL);
  const head = TOOL_HEADS[robot.tool];
  if (head === undefined) return;
  const tip = arm[arm.length - 1];
  const corner = { x: tip.x - 1, y: tip.y - 1 };
  fill(layer, { ...corner, width: 3, height: 3 }, INK, 0.6);
  stamp(layer, corner, head.shape, robot.working ? head.color : WRECKED);
}

export function drawRobot(layer: Layer, robot: RobotDetails): void {
  if (!isInSight(layer, robot, HALO)) return;
  const color = robot.working ? TEAMS[robot.race].color : WRECKED;
  if (robot.working) glow(layer, robot, HALO, color, 0.45);
  drawBody(layer, robot, color);
  drawArm(layer, robot);
  if (robot.paralysed) ring(layer, robot, RADIUS + 2, STUN, 0.7);
}

function drawFrame(layer: Layer, { x, y }: Point): void {
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      for (let i = 0; i < FRAME_CORNER; i++) {
        plot(layer, x + across * (FRAME_REACH - i), y + down * FRAME_REACH, WHITE);
        plot(layer, x + across * FRAME_REACH, y + down * (FRAME_REACH - i), WHITE);
      }
    }
  }
}

/** What must stay readable over everything else: its health, and whether it is selected. */
export function drawRobotStatus(layer: Layer, robot: RobotDetails, isSelected: boolean): void {
  if (!isInSight(layer, robot, HALO)) return;
  const health = robot.health / Rules.RobotHealth;
  const bar = {
    x: robot.x - RADIUS + 1,
    y: robot.y - RADIUS - 3,
    width: 2 * RADIUS - 1,
    height: 1,
  };
  if (robot.working) gauge(layer, bar, health, healthColor(health));
  if (isSelected) drawFrame(layer, robot);
}
