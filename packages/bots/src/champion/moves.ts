// What a robot can do from a place, by the chart, and about how many cycles it takes.
import type { Point } from '@bw/terrain';
import { BODY, type Chart, Ground, groundAt, isInRobot, RADIUS } from './chart.ts';
import { rayAt } from './survey.ts';

/** These are labels of pioneer.s. A trooper rolls, and tunnels by blasting what stops it. */
export type Task = 'roll' | 'tunnel' | 'climb' | 'sink' | 'bridge' | 'cover';
/** Left or right. */
export type Way = -1 | 1;

export interface Move {
  readonly task: Task;
  readonly way: Way;
}

/** A simulated robot, which tries moves on the chart. */
export interface Walker {
  readonly chart: Chart;
  x: number;
  y: number;
  cycles: number;
  /** All that it has dug through. */
  dug: number;
  /** If there is one, each place that it passes is added. */
  readonly trail?: Point[];
}

/** The pixels of one move. */
const STRIDE = 6;
const CYCLES = {
  roll: 20,
  fall: 42,
  dig: 150,
  build: 45,
  strut: 300,
  doubt: 2500,
  bridge: 2500,
} as const;
const BARRIERS = Ground.Hard | Ground.Acid;
const UNDERFOOT = RADIUS + 1;

/** From the robot's centre, the columns where pioneer.s can lay a plank, and its steps back. */
export const PLANK = { nearest: 12, farthest: 40, backing: 10 } as const;
/** The angle of its struts, and the step of the ray at which they end and may start. */
const STRUT = { angle: -58, top: RADIUS, longest: 30 } as const;

function edgeOf(dx: number, dy: number): Point[] {
  return BODY.map(({ x, y }) => ({ x: x + dx, y: y + dy })).filter(({ x, y }) => !isInRobot(x, y));
}

const DOWN = /* @__PURE__ */ edgeOf(0, 1);
const LEVEL = { [-1]: /* @__PURE__ */ edgeOf(-1, 0), 1: /* @__PURE__ */ edgeOf(1, 0) };
const UP = { [-1]: /* @__PURE__ */ edgeOf(-1, -1), 1: /* @__PURE__ */ edgeOf(1, -1) };

/** All the kinds of ground at those offsets from a walker. */
function ahead({ chart, x, y }: Walker, edge: readonly Point[]): number {
  let found = 0;
  for (let i = 0; i < edge.length; i++) found |= groundAt(chart, x + edge[i].x, y + edge[i].y);
  return found;
}

function advance(walker: Walker, dx: number, dy: number, cycles: number): void {
  walker.x += dx;
  walker.y += dy;
  walker.cycles += cycles;
  walker.trail?.push({ x: walker.x, y: walker.y });
}

/** Takes a step through whatever can be dug. */
function dig(walker: Walker, dx: number, dy: number, edge: readonly Point[]): boolean {
  const ground = ahead(walker, edge);
  if (ground & BARRIERS) return false;
  walker.dug |= ground;
  advance(walker, dx, dy, CYCLES.dig + (ground & Ground.Suspect ? CYCLES.doubt : 0));
  return true;
}

/** Drops as far as it must. False if that ends on acid. */
function land(walker: Walker): boolean {
  let ground = ahead(walker, DOWN);
  for (; ground === Ground.Air; ground = ahead(walker, DOWN)) advance(walker, 0, 1, CYCLES.fall);
  return !(ground & Ground.Acid);
}

function roll(walker: Walker, way: Way): boolean {
  const rise = ahead(walker, LEVEL[way]) === Ground.Air ? 0 : -1;
  if (rise !== 0 && ahead(walker, UP[way]) !== Ground.Air) return false;
  advance(walker, way, rise, CYCLES.roll);
  return true;
}

/** The pixel that a robot climbs onto, from its centre. */
export function stairOf(way: Way): Point {
  const { x, y } = rayAt(STRUT.angle)[STRUT.top];
  return { x: way * x, y };
}

function climb(walker: Walker, way: Way): boolean {
  const ray = rayAt(STRUT.angle);
  for (let length = 0; length <= STRUT.longest; length++) {
    const { x, y } = ray[STRUT.top + length];
    const ground = groundAt(walker.chart, walker.x + way * x, walker.y + y);
    if (ground === Ground.Air) continue;
    walker.cycles += CYCLES.dig + (length && CYCLES.strut) + length * CYCLES.build;
    return ground !== Ground.Acid && dig(walker, way, -1, UP[way]);
  }
  return false;
}

/** Crosses the first gap ahead, or as much of it as a wall on the far bank leaves room for. */
function bridge(walker: Walker, way: Way): boolean {
  const { chart, x, y } = walker;
  const deck = (along: number): number => groundAt(chart, x + way * along, y + UNDERFOOT);
  let near = 1;
  while (near < PLANK.nearest && deck(near) !== Ground.Air) near++;
  let far = near;
  while (far <= PLANK.farthest && deck(far) === Ground.Air) far++;
  if (far <= PLANK.nearest || far > PLANK.farthest || deck(far) === Ground.Acid) return false;
  walker.cycles += CYCLES.bridge;
  for (let along = 0; along < far && ahead(walker, LEVEL[way]) === Ground.Air; along++)
    advance(walker, way, 0, CYCLES.build);
  return Math.abs(walker.x - x) >= far - UNDERFOOT;
}

/** Crosses acid that is level with the floor. Its far bank cannot be seen, so the plank is whole. */
function cover(walker: Walker, way: Way): boolean {
  const { chart, x, y } = walker;
  let near = 1;
  while (near < PLANK.nearest && groundAt(chart, x + way * near, y + UNDERFOOT) !== Ground.Acid)
    near++;
  const isTipped = groundAt(chart, x, y + UNDERFOOT) === Ground.Air;
  if (near === PLANK.nearest || isTipped) return false;
  walker.cycles += CYCLES.bridge;
  for (let along = 0; along < near + PLANK.farthest; along++) {
    if (!dig(walker, way, 0, LEVEL[way])) return false;
  }
  return true;
}

export function isPlank(task: Task): boolean {
  return task === 'bridge' || task === 'cover';
}

function sink(walker: Walker): boolean {
  walker.cycles += CYCLES.dig;
  return dig(walker, 0, 1, DOWN);
}

const STEPS = {
  roll,
  climb,
  tunnel: (walker: Walker, way: Way): boolean => dig(walker, way, 0, LEVEL[way]),
  sink,
} as const;

/** Makes a move, or as much of it as there is room for. False if it leads nowhere, or into acid. */
export function makeMove(walker: Walker, { task, way }: Move): boolean {
  if (task === 'bridge') return bridge(walker, way);
  if (task === 'cover') return cover(walker, way);
  let steps = 0;
  while (steps < STRIDE && STEPS[task](walker, way)) {
    steps++;
    const { y } = walker;
    if (task !== 'climb' && !land(walker)) return false;
    if (task !== 'roll' && walker.y !== y) break;
  }
  return steps > 0;
}
