import { checkOneOf } from '@private/checks';
import { type Boa, type BoaEvent, checkBoa, isOver } from './boa.ts';
import { Ground, groundOf, holdsBoa, wayToHead, withBoa } from './cells.ts';
import {
  DIRECTIONS,
  type Direction,
  indexOf,
  isInside,
  isSamePoint,
  neighbour,
  OPPOSITE,
  type Point,
} from './geometry.ts';
import { cellAt, withCell } from './grid.ts';
import type { BoaLoss } from './losses.ts';
import { GROWTH_PER_PREY } from './options.ts';
import { drawPrey } from './prey.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** The next state, while the stages of a tick fill it in. */
interface Draft extends Writable<Boa> {
  events: BoaEvent[];
  internal: Writable<Boa['internal']>;
}

function obstacleAt(boa: Boa, point: Point): 'wall' | 'body' | undefined {
  if (!isInside(boa, point)) return 'wall';
  const cell = cellAt(boa.internal.grid, indexOf(boa, point));
  if (holdsBoa(cell)) return 'body';
  return cell === Ground.Wall ? 'wall' : undefined;
}

function lose(draft: Draft, cause: BoaLoss): void {
  draft.status = 'lost';
  draft.events.push({ type: 'lost', cause });
}

function markBoa({ internal, direction }: Draft, index: number): void {
  const cell = cellAt(internal.grid, index);
  const laid = withBoa(cell, direction);
  if (laid !== cell) internal.grid = withCell(internal.grid, index, laid);
}

function moveHead(draft: Draft, target: Point): void {
  markBoa(draft, indexOf(draft, draft.head));
  markBoa(draft, indexOf(draft, target));
  draft.head = target;
}

function eat(draft: Draft): void {
  const { rules, internal } = draft;
  draft.events.push({ type: 'ate', at: draft.prey });
  draft.growth = GROWTH_PER_PREY;
  draft.score += rules.preyScore;
  if (draft.time !== false) draft.time += rules.preyTime;
  internal.lastMealTick = draft.tick;
}

function keepRecord(draft: Draft): void {
  if (draft.score <= draft.record) return;
  // Once a game, and only when there was a record to beat.
  if (draft.record > 0 && draft.record === draft.internal.recordToBeat) {
    draft.events.push({ type: 'record' });
  }
  draft.record = draft.score;
}

function replacePrey(draft: Draft): void {
  const { internal } = draft;
  if (internal.grid.free > 0) {
    [draft.prey, internal.rng] = drawPrey(draft, internal.grid, internal.rng);
    return;
  }
  draft.status = 'won';
  draft.events.push({ type: 'won' });
}

function moveTail(draft: Draft): void {
  if (draft.growth > 0) {
    draft.growth--;
    draft.length++;
    return;
  }
  const { internal } = draft;
  const index = indexOf(draft, internal.tail);
  const cell = cellAt(internal.grid, index);
  internal.grid = withCell(internal.grid, index, groundOf(cell));
  internal.tail = neighbour(internal.tail, wayToHead(cell));
}

function spendTime(draft: Draft): void {
  if (draft.time === false) return;
  draft.time--;
  if (draft.time === 0 && draft.status === 'playing') lose(draft, 'time');
}

function crawl(draft: Draft, target: Point): void {
  moveHead(draft, target);
  if (isSamePoint(target, draft.prey)) {
    eat(draft);
    keepRecord(draft);
    replacePrey(draft);
  }
  moveTail(draft);
  spendTime(draft);
}

/**
 * Plays one tick, at a cost that does not depend on the length of the boa.
 *
 * A game that is over, or that still waits for its first direction, comes back as the very same
 * object, and so with the `events` that it already had.
 *
 * @param direction - With none, with `null`, or with the one straight back, the boa goes on ahead.
 * @group Play
 * @throws RangeError when `direction` is any other string.
 * @example
 * ```ts
 * import { createBoa, stepBoa } from '@retro/boa';
 *
 * let boa = stepBoa(createBoa({ seed: 1 }), 'up');
 * while (boa.status === 'playing') boa = stepBoa(boa);
 * console.log(boa.events); // [ { type: 'lost', cause: 'wall' } ]
 * ```
 */
export function stepBoa(boa: Boa, direction?: Direction | null): Boa {
  checkBoa(boa);
  if (direction !== undefined && direction !== null) checkOneOf('direction', direction, DIRECTIONS);
  const waiting = boa.status === 'waiting';
  if (isOver(boa) || (waiting && !direction)) return boa;
  const draft: Draft = {
    ...boa,
    status: 'playing',
    tick: boa.tick + 1,
    direction: direction && direction !== OPPOSITE[boa.direction] ? direction : boa.direction,
    events: waiting ? [{ type: 'started' }] : [],
    internal: { ...boa.internal },
  };
  const target = neighbour(draft.head, draft.direction);
  // The tail has not moved yet, so the cell that it is about to leave is still deadly.
  const obstacle = obstacleAt(draft, target);
  if (obstacle) lose(draft, obstacle);
  else crawl(draft, target);
  return draft;
}
