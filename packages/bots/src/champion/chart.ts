// What the champion believes the map to be. Places are counted from the middle of its own zone.
import { type GameInfo, Rules } from '@bw/server-core';
import { type Point, SiteShape } from '@bw/terrain';

/** What is known of a pixel. Each has a bit, so that a row of pixels can be summed up with `|`. */
export const Ground = {
  Air: 0,
  /** Never seen, and assumed to be metal. */
  Unknown: 1,
  /** Seen by a camera, which cannot tell what it is. */
  Seen: 2,
  Metal: 4,
  /** Probably adamantite. */
  Suspect: 8,
  Hard: 16,
  Acid: 32,
} as const;

export const RADIUS: number = Math.floor(Math.sqrt(Rules.RobotRadiusSquared));

export interface Chart {
  readonly width: number;
  /** The zone may be at any height, so the chart reaches this far both up and down. */
  readonly reach: number;
  /** The columns where the zones of a fair map would be, its own first. */
  readonly sites: readonly number[];
  readonly pixels: Uint8Array;
  /** For each block, how many of its pixels probably cannot be dug. */
  readonly barriers: Uint8Array;
}

/** The side of a block. It is so small that one with a robot's centre in it is all air. */
export const BLOCK = 4;
const BARRIERS = Ground.Suspect | Ground.Hard | Ground.Acid;

export function columnsOf(width: number): number {
  return Math.ceil(width / BLOCK);
}

export function createChart({ width, height, players }: GameInfo): Chart {
  const pixels = new Uint8Array(width * 2 * height).fill(Ground.Unknown);
  const barriers = new Uint8Array(columnsOf(width) * Math.ceil((2 * height) / BLOCK));
  const sites = Array.from({ length: players }, (_, site) => Math.round((site * width) / players));
  const chart = { width, reach: height, sites, pixels, barriers };
  for (const x of sites) markComputer(chart, x, x === 0 ? Ground.Hard : Ground.Suspect);
  markVisit(chart, { x: 0, y: 0 });
  return chart;
}

function markComputer(chart: Chart, zone: number, ground: number): void {
  const { ComputerSide, ZoneInset } = SiteShape;
  for (let x = 0; x < ComputerSide; x++) {
    for (let y = 1; y <= ComputerSide; y++)
      mark(chart, zone - RADIUS - ZoneInset + x, -RADIUS - y, ground);
  }
}

/** The shorter way round from one column to another, as the sensor `X` gives it. */
export function across({ width }: Chart, from: number, to: number): number {
  const half = width >> 1;
  return ((((to - from + half) % width) + width) % width) - half;
}

export function distance(chart: Chart, a: Point, b: Point): number {
  return Math.abs(across(chart, a.x, b.x)) + Math.abs(a.y - b.y);
}

const DISTRICT = { width: 48, height: 24 } as const;

/** The number of the rectangle of the map that holds a place. */
export function districtOf(chart: Chart, { x, y }: Point): number {
  const column = Math.round(across(chart, 0, x) / DISTRICT.width);
  return Math.round(y / DISTRICT.height) * chart.width + column;
}

function wrap(x: number, width: number): number {
  const column = x < width && x > -width ? x : x % width;
  return column < 0 ? column + width : column;
}

function indexOf({ width, reach }: Chart, x: number, y: number): number {
  return (y + reach) * width + wrap(x, width);
}

export function blockOf({ width, reach }: Chart, x: number, y: number): number {
  return Math.floor((y + reach) / BLOCK) * columnsOf(width) + Math.floor(wrap(x, width) / BLOCK);
}

export function groundAt(chart: Chart, x: number, y: number): number {
  return y < -chart.reach || y >= chart.reach ? Ground.Hard : chart.pixels[indexOf(chart, x, y)];
}

/** Contest maps look alike from every site and both ways, so these columns are probably like that one. */
export function mirrorsOf({ sites }: Chart, x: number): number[] {
  return sites.flatMap((site) => [site + x, site - x]);
}

/** Notes what a pixel is. With `over`, only if it was thought to be one of those. */
export function mark(chart: Chart, x: number, y: number, ground: number, over?: number): void {
  const before = groundAt(chart, x, y);
  if (over !== undefined && (before & over) === 0) return;
  chart.pixels[indexOf(chart, x, y)] = ground;
  if ((before | ground) & BARRIERS)
    chart.barriers[blockOf(chart, x, y)] +=
      Math.sign(ground & BARRIERS) - Math.sign(before & BARRIERS);
  if (before !== Ground.Suspect || (ground !== Ground.Air && ground !== Ground.Metal)) return;
  for (const image of mirrorsOf(chart, x)) mark(chart, image, y, Ground.Unknown, Ground.Suspect);
}

export function isInRobot(x: number, y: number): boolean {
  return x * x + y * y <= Rules.RobotRadiusSquared;
}

const OFFSETS = /* @__PURE__ */ Array.from({ length: 2 * RADIUS + 1 }, (_, i) => i - RADIUS);

/** The pixels of a robot, from its centre. */
export const BODY: readonly Point[] = /* @__PURE__ */ OFFSETS.flatMap((y) =>
  OFFSETS.filter((x) => isInRobot(x, y)).map((x) => ({ x, y })),
);

/** Where a robot has been, there is room for one. */
export function markVisit(chart: Chart, { x, y }: Point): void {
  for (const offset of BODY) mark(chart, x + offset.x, y + offset.y, Ground.Air, ~Ground.Acid);
}
