// Turning what a robot saw and felt into marks on the chart.
import { Matter, Rules } from '@bw/server-core';
import { type Point, rayPixels } from '@bw/terrain';
import {
  across,
  type Chart,
  Ground,
  groundAt,
  isInRobot,
  mark,
  markVisit,
  mirrorsOf,
  RADIUS,
} from './chart.ts';

/** How far a wall or a floor of adamantite is expected to run on from where it was felt. */
const HARD_RUN = 20;
const ACID_RUN = 12;
const GUESSES = Ground.Unknown | Ground.Seen | Ground.Suspect;

/** A look all round, from one place. Both lists start at 0°, and divide the turn evenly. */
export interface Survey extends Point {
  readonly sights: readonly number[];
  readonly touches: readonly number[];
  readonly sightings: readonly Sighting[];
}

/** Where a ray of the camera ended. */
export interface Sighting extends Point {
  readonly angle: number;
  readonly range: number;
}

const rays: Point[][] = [];

/** The steps of a ray, from step 1. */
export function rayAt(degrees: number): readonly Point[] {
  const angle = (degrees + 360) % 360;
  rays[angle] ??= rayPixels({ x: 0, y: 0, angle, range: Rules.CameraRange });
  return rays[angle];
}

export function sightingsOf({ x, y }: Point, sights: readonly number[]): Sighting[] {
  return sights.flatMap((range, index) => {
    if (range === 0) return [];
    const angle = (index * 360) / sights.length;
    const end = rayAt(angle)[range - 1];
    return [{ x: x + end.x, y: y + end.y, angle, range }];
  });
}

function markAir(chart: Chart, from: Point, angle: number, steps: number, over: number): void {
  const ray = rayAt(angle);
  for (let step = RADIUS; step < steps; step++)
    mark(chart, from.x + ray[step].x, from.y + ray[step].y, Ground.Air, over);
}

/** Between two rays, the surface is taken to be flat: the inverse of the range is then linear. */
function markSights(chart: Chart, survey: Survey): void {
  const spacing = 360 / survey.sights.length;
  const ranges = survey.sights.map((range) => range || Rules.CameraRange + 1);
  for (const [index, range] of ranges.entries()) {
    const next = ranges[(index + 1) % ranges.length];
    markAir(chart, survey, index * spacing, range - 1, ~Ground.Air);
    for (let turn = 1; turn < spacing; turn++) {
      const flat = Math.floor(spacing / ((spacing - turn) / range + turn / next));
      markAir(chart, survey, index * spacing + turn, Math.min(range, next) - 2, GUESSES);
      markAir(chart, survey, index * spacing + turn, flat - 2, Ground.Unknown);
    }
  }
}

/** Marks a pixel and its mirror images as probable adamantite. False if one of them is known to be no adamantite. */
function suspect(chart: Chart, x: number, y: number): boolean {
  const images = mirrorsOf(chart, x);
  const isCleared = (image: number): boolean =>
    groundAt(chart, image, y) === Ground.Air || groundAt(chart, image, y) === Ground.Metal;
  if (images.some(isCleared)) return false;
  for (const image of images) mark(chart, image, y, Ground.Suspect, Ground.Unknown | Ground.Seen);
  return true;
}

/** A flat face of adamantite, felt at that angle, probably runs on. */
function markFace(chart: Chart, survey: Survey, angle: number): void {
  const tip = rayAt(angle)[RADIUS];
  for (const along of [rayAt(angle - 90), rayAt(angle + 90)]) {
    for (const step of along.slice(0, HARD_RUN)) {
      if (!suspect(chart, survey.x + tip.x + step.x, survey.y + tip.y + step.y)) break;
    }
  }
}

/** Notes the vat that a robot felt under it at `brink`, before it backed away to `bank`. */
export function markVat(chart: Chart, brink: Point, bank: Point): void {
  const way = Math.sign(across(chart, bank.x, brink.x));
  let surface = brink.y + RADIUS + 1;
  // It may have climbed a step before it noted its place.
  if (groundAt(chart, brink.x, surface) === Ground.Air) surface++;
  for (let along = way > 0 ? 0 : -ACID_RUN; along <= (way < 0 ? 0 : ACID_RUN); along++) {
    mark(chart, brink.x + along, surface, Ground.Acid, along === 0 ? undefined : GUESSES);
    if (way !== 0) mark(chart, brink.x + along, surface - 1, Ground.Air, GUESSES);
  }
}

function markTouches(chart: Chart, survey: Survey): void {
  for (const [index, matter] of survey.touches.entries()) {
    const tip = rayAt((index * 360) / survey.touches.length).find(
      ({ x, y }) => !isInRobot(x, y),
    ) as Point;
    const pixel = { x: survey.x + tip.x, y: survey.y + tip.y };
    if (matter === Matter.Metal) mark(chart, pixel.x, pixel.y, Ground.Metal);
    else if (matter === Matter.Acid) mark(chart, pixel.x, pixel.y, Ground.Acid);
    else if (matter === Matter.Zone) mark(chart, pixel.x, pixel.y, Ground.Air);
    else if (matter === Matter.Adamantite || matter === Matter.Computer) {
      mark(chart, pixel.x, pixel.y, Ground.Hard);
      suspect(chart, pixel.x, pixel.y);
    }
  }
  const { touches } = survey;
  for (const angle of [0, 90, 180, 270]) {
    const middle = (angle * touches.length) / 360;
    const isFace = [-2, 0, 2].every((i) => touches.at(middle + i) === Matter.Adamantite);
    if (isFace) markFace(chart, survey, angle);
  }
}

/** Whether a pixel may be part of one of those robots, which may have rolled a little since. */
export function isOnAny(chart: Chart, pixel: Point, robots: readonly Point[]): boolean {
  return robots.some(
    ({ x, y }) =>
      Math.abs(pixel.y - y) <= RADIUS && Math.abs(across(chart, x, pixel.x)) <= 2 * RADIUS,
  );
}

/** @param passable The middles of friends and zones, which a camera takes for walls. */
export function markSurvey(chart: Chart, survey: Survey, passable: readonly Point[]): void {
  markSights(chart, survey);
  for (const sighting of survey.sightings) {
    const { x, y } = sighting;
    if (groundAt(chart, x, y) <= Ground.Unknown && !isOnAny(chart, sighting, passable))
      mark(chart, x, y, Ground.Seen);
  }
  markVisit(chart, survey);
  markTouches(chart, survey);
}
