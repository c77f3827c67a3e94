import { Rules, type WorldEvent } from '@bw/server-core';
import { type Color, type Point, rayPixels, SiteShape } from '@bw/terrain';
import { checkInteger, checkObject, checkOneOf } from '@private/checks';
import { TEAMS } from '../teams.ts';
import { FIRE, INK, mix, SPARK, STEEL, WHITE } from './colors.ts';
import { fill, glow, isInSight, type Layer, overDisc, plot, ring, stamp } from './layer.ts';
import { noise } from './noise.ts';

/** Bounds the work of a frame. The latest are kept. */
const MAX_DRAWN = 200;
const FARTHEST_REACH = 2 * SiteShape.ComputerSide;
const SHARDS = 14;
const SOS = ['###.###.###', '#...#.#.#..', '###.#.#.###', '..#.#.#...#', '###.###.###'];

// In all that follows, `age` goes from 0 when the event happens towards 1 when it has faded.

function drawShards(layer: Layer, { x, y }: Point, reach: number, color: Color, age: number): void {
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = Math.floor((360 * (shard + noise(shard, y))) / SHARDS);
    const range = 2 + Math.floor(reach * (0.3 + 0.7 * age) * (0.5 + 0.5 * noise(y, shard)));
    for (const point of rayPixels({ x, y, angle, range }).slice(-2))
      plot(layer, point.x, point.y, color, 1 - age);
  }
}

/** A fireball of the blast's true size, which burns out from the middle. */
function drawBlast(layer: Layer, at: Point, age: number): void {
  glow(layer, at, 30, FIRE, 1 - age);
  overDisc(Rules.BlastRadiusSquared, (dx, dy) => {
    const outward = (dx * dx + dy * dy) / Rules.BlastRadiusSquared;
    const cooling = Math.min(1, 0.75 * outward + age + 0.25 * noise(dx, dy));
    const color =
      cooling < 0.4 ? mix(WHITE, SPARK, cooling / 0.4) : mix(SPARK, FIRE, (cooling - 0.4) / 0.6);
    plot(layer, at.x + dx, at.y + dy, color, Math.max(0, 1 - age * (1.8 - 0.8 * outward)));
  });
  drawShards(layer, at, 22, SPARK, age);
}

function drawDeath(layer: Layer, at: Point, size: number, color: Color, age: number): void {
  glow(layer, at, size, FIRE, 0.8 * (1 - age));
  ring(layer, at, size * (0.45 + 0.55 * age), color, 1 - age);
  drawShards(layer, at, size, STEEL, age);
}

function drawCall(layer: Layer, { x, y }: Point, color: Color): void {
  fill(layer, { x: x - 6, y: y - 16, width: SOS[0].length + 2, height: SOS.length + 2 }, color);
  stamp(layer, { x: x - 5, y: y - 15 }, SOS, INK);
}

function drawEvent(layer: Layer, event: WorldEvent, age: number): void {
  const { color } = TEAMS[event.race];
  const isComputer = 'target' in event && event.target === 'computer';
  if (event.type === 'blast') drawBlast(layer, event, age);
  else if (event.type === 'born') ring(layer, event, 7 + 8 * age, color, 1 - age);
  else if (event.type === 'sos') drawCall(layer, event, color);
  else if (event.type === 'hit') glow(layer, event, isComputer ? 26 : 9, WHITE, 0.35 * (1 - age));
  else drawDeath(layer, event, isComputer ? FARTHEST_REACH : 20, color, age);
}

function checkEvent(event: WorldEvent): void {
  checkOneOf('event.type', event.type, ['born', 'blast', 'sos', 'hit', 'destroyed']);
  checkInteger('event.race', event.race, 0, TEAMS.length - 1);
  checkInteger('event.x', event.x);
  checkInteger('event.y', event.y);
}

export function drawEvents(
  layer: Layer,
  events: readonly WorldEvent[],
  cycle: number,
  eventCycles: number,
): void {
  // Hits and calls come in streams, of which only the latest shows.
  const latest = new Map<unknown, WorldEvent>();
  for (const event of events) {
    const elapsed = cycle - checkInteger('event.cycle', checkObject('event', event).cycle, 0);
    if (elapsed < 0 || elapsed >= eventCycles) continue;
    checkEvent(event);
    const repeats = event.type === 'hit' || event.type === 'sos';
    latest.set(repeats ? `${event.type} ${event.race} ${event.id}` : event, event);
  }
  for (const event of [...latest.values()].slice(-MAX_DRAWN)) {
    if (isInSight(layer, event, FARTHEST_REACH))
      drawEvent(layer, event, (cycle - event.cycle) / eventCycles);
  }
}
