import { Ground } from './cells.ts';
import { indicesBeside, type Plan } from './geometry.ts';
import type { BoaRules } from './options.ts';

/** The same cells, with `NoPrey` on the open ones that cannot be reached. */
export function keepRegionOf(plan: Plan, start: number): Uint8Array {
  const cells = plan.cells.map((cell) => (cell === Ground.Wall ? cell : Ground.NoPrey));
  const pending = [start];
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    for (const beside of indicesBeside(plan, index)) {
      if (cells[beside] !== Ground.NoPrey) continue;
      cells[beside] = Ground.Free;
      pending.push(beside);
    }
  }
  return cells;
}

/** The same cells, with `NoPrey` on the open ones from which no loop can be made. */
export function dropDeadEnds(plan: Plan): Uint8Array {
  const cells = plan.cells.slice();
  for (let first = 0; first < cells.length; first++) {
    // Dropping the tip of a dead end may make a tip of the cell before it.
    for (let tip = first; cells[tip] === Ground.Free; ) {
      const ways = indicesBeside(plan, tip).filter((beside) => cells[beside] === Ground.Free);
      if (ways.length > 1) break;
      cells[tip] = Ground.NoPrey;
      tip = ways[0] ?? tip;
    }
  }
  return cells;
}

/** The same cells, with `NoPrey` on the open ones where no prey may appear. */
export function markPreyGround(plan: Plan, start: number, rules: BoaRules): Uint8Array {
  const region = keepRegionOf(plan, start);
  if (rules.preyInDeadEnds) return region;
  const loops = dropDeadEnds({ ...plan, cells: region });
  return loops.includes(Ground.Free) ? loops : region;
}
