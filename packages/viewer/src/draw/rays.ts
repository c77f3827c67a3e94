import { Item, type MissileDetails, type RobotDetails, Rules } from '@bw/server-core';
import { type Point, rayPixels } from '@bw/terrain';
import { TEAMS } from '../teams.ts';
import { BUILD, FIRE, mix, SPARK, STUN, WHITE } from './colors.ts';
import { glow, isInSight, type Layer, plot } from './layer.ts';
import { noise } from './noise.ts';

const FLICKER_CYCLES = 14;
const SPARKS = 4;
const TRAIL = 12;

function rayFrom({ x, y }: Point, angle: number, range: number): Point[] {
  return rayPixels({ x, y, angle, range });
}

/** A dotted line, with a bright spot on what the camera sees. */
export function drawCameraRay(layer: Layer, robot: RobotDetails): void {
  if (!robot.working || !isInSight(layer, robot, Rules.CameraRange)) return;
  const color = mix(TEAMS[robot.race].color, WHITE, 0.3);
  const ray = rayFrom(robot, robot.camera, robot.distance || Rules.CameraRange);
  for (const [i, { x, y }] of ray.entries()) {
    const fading = 1 - (0.7 * i) / Rules.CameraRange;
    if (i + 1 === robot.distance) plot(layer, x, y, color);
    else plot(layer, x, y, color, fading * (i % 2 ? 0.5 : 0.14));
  }
}

/** The stun ray is unbroken, and the builder's beam is dashed. */
function drawBeam(layer: Layer, robot: RobotDetails, flicker: number): void {
  const stuns = robot.tool === Item.Stun;
  const color = stuns ? STUN : BUILD;
  const beam = rayFrom(robot, robot.arm, robot.beamStep).slice(robot.tipStep - 1);
  for (const [i, point] of beam.entries()) {
    const isLast = i === beam.length - 1;
    glow(layer, point, isLast ? 7 : 3, color, isLast ? 0.7 : 0.2);
    if (stuns || (i - flicker) & 2)
      plot(layer, point.x, point.y, mix(color, WHITE, noise(i, flicker)));
  }
}

function drawSparks(layer: Layer, robot: RobotDetails, flicker: number): void {
  const tip = rayFrom(robot, robot.arm, robot.tipStep)[robot.tipStep - 1];
  glow(layer, tip, 8, FIRE, 0.55);
  for (let spark = 0; spark < SPARKS; spark++) {
    const scatter = (axis: number): number =>
      Math.round(8 * noise(2 * spark + axis, flicker + robot.id) - 4);
    plot(layer, tip.x + scatter(0), tip.y + scatter(1), SPARK, 0.9);
  }
}

/** What a working tool gives off. */
export function drawBeams(layer: Layer, robot: RobotDetails, cycle: number): void {
  if (!isInSight(layer, robot, 2 * Rules.BuildRange)) return;
  const flicker = Math.floor(cycle / FLICKER_CYCLES);
  const hammers = robot.tool === Item.Hammer && robot.active && robot.working && !robot.paralysed;
  if (hammers) drawSparks(layer, robot, flicker);
  else if (robot.beamStep > 0) drawBeam(layer, robot, flicker);
}

export function drawMissile(layer: Layer, missile: MissileDetails): void {
  glow(layer, missile, 8, FIRE, 0.7);
  for (const [i, { x, y }] of rayFrom(missile, missile.angle + 180, TRAIL).entries()) {
    plot(layer, x, y, mix(SPARK, FIRE, Math.min(1, i / 4)), 1 - i / TRAIL);
  }
  plot(layer, missile.x, missile.y, WHITE);
}
