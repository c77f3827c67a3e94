import { Material } from '../material.ts';
import { carvePassage, carveRoom, drawTruss, HEADROOM, TRUSS_HEIGHT } from './parts.ts';
import type { Random } from './random.ts';
import { fill, type Sketch, type Span, span, widen, widthOf } from './sketch.ts';

const PIER = 5;
const CRATE = 7;

/** Where a room goes. */
export interface Plot {
  readonly sketch: Sketch;
  readonly random: Random;
  readonly floor: number;
  /** The most that a room may rise above the floor. */
  readonly height: number;
}

export type RoomKind = (plot: Plot, room: Span) => void;

export function drawVault({ sketch, random, floor, height }: Plot, room: Span): void {
  carveRoom(sketch, room, floor, height - random.between(0, 10), 30, 'round');
}

/** A hall with a girder under its ceiling. */
export function drawWorkshop({ sketch, random, floor, height }: Plot, room: Span): void {
  const clear = height - random.between(0, 4);
  carveRoom(sketch, room, floor, clear, 6, 'cut');
  drawTruss(sketch, widen(room, 2), floor - Math.max(clear - 6, HEADROOM + TRUSS_HEIGHT));
}

export function drawArcade({ sketch, random, floor, height }: Plot, room: Span): void {
  const arches = Math.max(1, Math.floor(widthOf(room) / 22));
  const edge = (arch: number): number =>
    room.left + Math.floor((arch * (widthOf(room) + PIER)) / arches);
  const clear = Math.min(height, random.between(28, 36));
  for (let arch = 0; arch < arches; arch++) {
    carveRoom(
      sketch,
      { left: edge(arch), right: edge(arch + 1) - PIER },
      floor,
      clear,
      12,
      'round',
    );
  }
  carvePassage(sketch, room, floor);
}

/** A low room with stacks of crates, which are metal. */
export function drawStore({ sketch, random, floor, height }: Plot, room: Span): void {
  carveRoom(sketch, room, floor, Math.min(height, random.between(28, 34)), 8, 'cut');
  for (let x = room.left + 3; x + CRATE < room.right - 2; x += CRATE + 1) {
    for (let level = random.between(-1, 2) - 1; level >= 0; level--) {
      const base = floor - level * (CRATE + 1);
      fill(sketch, span(x, CRATE), base - CRATE, base, Material.Metal);
    }
  }
}
