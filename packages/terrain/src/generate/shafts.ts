import { Material } from '../material.ts';
import { carvePassage, HEADROOM, LINING } from './parts.ts';
import type { Random } from './random.ts';
import { fill, overlaps, type Sketch, type Span, span, widen } from './sketch.ts';

const WELL_REACH = 9;
/** The level floor on each side of a shaft, from which it is bridged. */
const LOBBY = 8;
const HEADFRAME = HEADROOM + 20;

/** A well that lets robots drop from the floor numbered `top` to the one numbered `bottom`. */
export interface Shaft {
  readonly center: number;
  readonly bottom: number;
  readonly top: number;
}

export function shaftsAt(shafts: readonly Shaft[], storey: number): Span[] {
  return shafts
    .filter(({ bottom, top }) => bottom <= storey && storey <= top)
    .map(({ center }) => widen(span(center, 1), WELL_REACH + LOBBY));
}

/** Tries places at random. `taken` gives, for each floor, the columns that a shaft must avoid. */
export function planShafts(
  taken: readonly (readonly Span[])[],
  width: number,
  random: Random,
): Shaft[] {
  const shafts: Shaft[] = [];
  const highest = taken.length - 1;
  const wanted = Math.ceil((highest * width) / 800);
  for (let tries = 0; highest > 1 && tries < 12 * wanted && shafts.length < wanted; tries++) {
    const bottom = random.between(1, highest - 1);
    const anywhere = random.between(Math.min(30, width >> 1), Math.max(width - 30, width >> 1));
    const center = random.pick([0, width - 1, anywhere, anywhere]);
    const columns = widen(span(center, 1), WELL_REACH + LOBBY);
    const isFree = (storey: number): boolean =>
      ![...taken[storey], ...shaftsAt(shafts, storey)].some((other) => overlaps(other, columns));
    let top = bottom - 1;
    while (top < Math.min(highest, bottom + 3) && isFree(top + 1)) top++;
    if (top > bottom) shafts.push({ center, bottom, top });
  }
  return shafts;
}

export function drawShaft(
  sketch: Sketch,
  { center, bottom, top }: Shaft,
  floors: readonly number[],
): void {
  const well = widen(span(center, 1), WELL_REACH);
  const roof = floors[top] - HEADFRAME;
  fill(sketch, widen(well, LINING), roof - LINING, floors[bottom], Material.Adamantite);
  fill(sketch, well, roof, floors[bottom], Material.Empty);
  for (const floor of floors.slice(bottom, top + 1))
    carvePassage(sketch, widen(well, LOBBY), floor);
}
