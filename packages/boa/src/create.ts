import { checkInteger } from '@private/checks';
import { createRng, type Rng } from '@retro/rng';
import { type Arena, createArena } from './arena.ts';
import { type Boa, checkBoa } from './boa.ts';
import { withBoa } from './cells.ts';
import { indexOf } from './geometry.ts';
import { cellAt, withCell } from './grid.ts';
import { type BoaOptions, type BoaRules, resolveRules } from './options.ts';
import { drawPrey } from './prey.ts';

function startGame(arena: Arena, rules: BoaRules, seeded: Rng, record: number): Boa {
  const head = arena.start;
  const tail = { x: head.x - rules.startLength + 1, y: head.y };
  let grid = arena.ground;
  for (let index = indexOf(arena, tail); index <= indexOf(arena, head); index++) {
    grid = withCell(grid, index, withBoa(cellAt(grid, index), 'right'));
  }
  const [prey, rng] = drawPrey(arena, grid, seeded);
  return {
    width: arena.width,
    height: arena.height,
    rules,
    status: 'waiting',
    tick: 0,
    head,
    direction: 'right',
    length: rules.startLength,
    growth: 0,
    prey,
    score: 0,
    record,
    time: rules.time,
    events: [],
    internal: { arena, grid, rng, tail, lastMealTick: 0, recordToBeat: record },
  };
}

/**
 * Sets up a game, which waits for its first direction.
 *
 * @group Play
 * @throws RangeError when an option is out of its range, or `walls` leaves the boa no room to start.
 * @example
 * ```ts
 * import { createBoa } from '@retro/boa';
 *
 * const boa = createBoa({ seed: 1, width: 20, height: 12, time: false });
 * console.log(boa.status, boa.head); // waiting { x: 10, y: 6 }
 * ```
 */
export function createBoa(options: BoaOptions = {}): Boa {
  const rules = resolveRules(options);
  const { seed = 0, record = 0 } = options;
  const rng = createRng(seed, 'boa');
  return startGame(createArena(options, rules), rules, rng, checkInteger('record', record, 0));
}

/**
 * The next game: the same arena and rules, new prey, and the record kept.
 *
 * @group Play
 * @throws TypeError when `boa` is not a game.
 * @example
 * ```ts
 * import { createBoa, restartBoa, stepBoa } from '@retro/boa';
 *
 * const lost = stepBoa(createBoa({ time: 1, record: 70 }), 'up');
 * const next = restartBoa(lost);
 * console.log(next.status, next.record); // waiting 70
 * ```
 */
export function restartBoa(boa: Boa): Boa {
  const { internal, rules, record } = checkBoa(boa);
  return startGame(internal.arena, rules, internal.rng, record);
}
