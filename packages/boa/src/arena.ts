import { checkInteger, checkObject, checkPoint, isObject, throwBadArgument } from '@private/checks';
import { Ground } from './cells.ts';
import { indexOf, type Plan, type Point, type Size } from './geometry.ts';
import { createGrid, type Grid } from './grid.ts';
import { ARENA, type BoaOptions, type BoaRules, LONGEST_SIDE, type Walls } from './options.ts';
import { dropDeadEnds, keepRegionOf, markPreyGround } from './prey-ground.ts';

/** The place before any boa is in it. */
export interface Arena extends Size {
  readonly ground: Grid;
  readonly start: Point;
  /** Whether it is a bare frame. */
  readonly open: boolean;
}

const FRAME_CELLS = 2;

function drawFrame(options: BoaOptions, startLength: number): Plan {
  const { width = ARENA.width, height = ARENA.height } = options;
  checkInteger('width', width, FRAME_CELLS + startLength + 1, LONGEST_SIDE);
  checkInteger('height', height, FRAME_CELLS + 1, LONGEST_SIDE);
  const cells = new Uint8Array(width * height).fill(Ground.Wall);
  for (let y = 1; y < height - 1; y++) cells.fill(Ground.Free, y * width + 1, (y + 1) * width - 1);
  return { width, height, cells };
}

export function copyWalls(name: string, walls: Walls): Plan {
  const given = checkObject(name, walls).cells;
  if (!isObject(given))
    throwBadArgument(
      TypeError,
      `${name}.cells`,
      'an array of 0 and 1, as from generateMaze',
      given,
    );
  const width = checkInteger(`${name}.width`, walls.width, 1, LONGEST_SIDE);
  const height = checkInteger(`${name}.height`, walls.height, 1, LONGEST_SIDE);
  if (given.length !== width * height) {
    throwBadArgument(RangeError, `${name}.cells.length`, `${width} × ${height}`, given.length);
  }
  const cells = new Uint8Array(width * height);
  for (let i = 0; i < cells.length; i++) {
    if (given[i] === 1) cells[i] = Ground.Wall;
    else if (given[i] !== 0)
      throwBadArgument(RangeError, `${name}.cells[${i}]`, '0 or 1', given[i]);
  }
  return { width, height, cells };
}

/** Every head that has room for the body on its left, and one cell ahead. */
function* possibleStarts({ width, height, cells }: Plan, startLength: number): Generator<Point> {
  for (let y = 0; y < height; y++) {
    let openInARow = 0;
    for (let x = 0; x < width; x++) {
      openInARow = cells[y * width + x] === Ground.Wall ? 0 : openInARow + 1;
      if (openInARow > startLength) yield { x: x - 1, y };
    }
  }
}

function nearestOf(starts: Iterable<Point>, wanted: Point): Point | undefined {
  const distance = ({ x, y }: Point): number => (x - wanted.x) ** 2 + (y - wanted.y) ** 2;
  let best: Point | undefined;
  for (const start of starts) if (!best || distance(start) < distance(best)) best = start;
  return best;
}

function nearestStart(plan: Plan, startLength: number, wanted: Point): Point {
  const best = nearestOf(possibleStarts(plan, startLength), wanted);
  if (best) return best;
  throw new RangeError(
    `walls must be a grid with ${startLength + 1} open cells in a row to start on, got none`,
  );
}

/** The start nearest the centre. If it faces into a dead end, the nearest that lies on a loop. */
function playableStart(plan: Plan, startLength: number, centre: Point): Point {
  const start = nearestStart(plan, startLength, centre);
  const head = indexOf(plan, start);
  const loops = dropDeadEnds(plan);
  if (loops[head] === Ground.Free) return start;
  const cells = plan.cells.slice();
  if (start.x > 0) cells[head - 1] = Ground.Wall;
  const ahead = keepRegionOf({ ...plan, cells }, head);
  if (ahead.some((cell, i) => cell === Ground.Free && loops[i] === Ground.Free)) return start;
  const isOnLoop = (each: Point): boolean => loops[indexOf(plan, each)] === Ground.Free;
  return nearestOf([...possibleStarts(plan, startLength)].filter(isOnLoop), centre) ?? start;
}

function chooseStart(plan: Plan, startLength: number, { start: asked, walls }: BoaOptions): Point {
  if (asked === undefined) {
    const centre = { x: plan.width >> 1, y: plan.height >> 1 };
    return (walls ? playableStart : nearestStart)(plan, startLength, centre);
  }
  const { x, y } = checkPoint('start', asked, plan);
  const start = nearestStart(plan, startLength, { x, y });
  if (start.x === x && start.y === y) return start;
  throw new RangeError(
    `start must be a cell with room for the boa and one cell ahead, such as (${start.x}, ${start.y}), got (${x}, ${y})`,
  );
}

export function createArena(options: BoaOptions, rules: BoaRules): Arena {
  const { walls } = options;
  const open = walls === undefined;
  const plan = open ? drawFrame(options, rules.startLength) : copyWalls('walls', walls);
  const start = chooseStart(plan, rules.startLength, options);
  const cells = open ? plan.cells : markPreyGround(plan, indexOf(plan, start), rules);
  return { width: plan.width, height: plan.height, ground: createGrid(cells), start, open };
}
