import { Ground } from './cells.ts';

/**
 * The cells as a shallow tree. A change copies one path and shares the rest, and each node counts
 * its free cells, so neither a move nor the draw of a prey depends on the length of the boa.
 */
export type Grid = Leaf | Branch;

interface Leaf {
  readonly free: number;
  readonly cells: readonly number[];
}

interface Branch {
  readonly free: number;
  /** Each child holds `1 << shift` cells. */
  readonly shift: number;
  readonly children: readonly Grid[];
}

const NODE_BITS = 5;
const NODE_SIZE = 1 << NODE_BITS;
const SLOT_MASK = NODE_SIZE - 1;

function inGroups<T>(items: ArrayLike<T>): T[][] {
  const groups: T[][] = [];
  for (let i = 0; i < items.length; i++) {
    if (i % NODE_SIZE === 0) groups.push([]);
    groups[groups.length - 1].push(items[i]);
  }
  return groups;
}

export function createGrid(flat: Uint8Array): Grid {
  let level: Grid[] = inGroups(flat).map((cells) => ({
    free: cells.filter((cell) => cell === Ground.Free).length,
    cells,
  }));
  for (let shift = NODE_BITS; level.length > 1; shift += NODE_BITS) {
    level = inGroups(level).map((children) => ({
      free: children.reduce((sum, child) => sum + child.free, 0),
      shift,
      children,
    }));
  }
  return level[0];
}

export function cellAt(grid: Grid, index: number): number {
  if ('cells' in grid) return grid.cells[index & SLOT_MASK];
  return cellAt(grid.children[(index >> grid.shift) & SLOT_MASK], index);
}

/** The cells of a grid of that size, in a new array. */
export function allCells(grid: Grid, size: number): Uint8Array {
  const cells = new Uint8Array(size);
  const copy = (node: Grid, first: number): void => {
    if ('cells' in node) cells.set(node.cells, first);
    else
      for (const [slot, child] of node.children.entries())
        copy(child, first + (slot << node.shift));
  };
  copy(grid, 0);
  return cells;
}

/** Writes `shown(cell)` into `target` wherever two grids of one size differ. Shared nodes cost nothing. */
export function writeChanges(
  target: Uint8Array,
  before: Grid,
  after: Grid,
  shown: (cell: number) => number,
  first: number,
): void {
  if ('cells' in after) {
    const { cells } = after;
    const old = (before as Leaf).cells;
    for (let i = 0; i < cells.length; i++)
      if (cells[i] !== old[i]) target[first + i] = shown(cells[i]);
    return;
  }
  const { children, shift } = after;
  const old = (before as Branch).children;
  for (let i = 0; i < children.length; i++) {
    if (children[i] !== old[i])
      writeChanges(target, old[i], children[i], shown, first + (i << shift));
  }
}

export function withCell(grid: Grid, index: number, cell: number): Grid {
  if ('cells' in grid) {
    const cells = grid.cells.slice();
    const gained = Number(cell === Ground.Free) - Number(cells[index & SLOT_MASK] === Ground.Free);
    cells[index & SLOT_MASK] = cell;
    return { free: grid.free + gained, cells };
  }
  const slot = (index >> grid.shift) & SLOT_MASK;
  const children = grid.children.slice();
  children[slot] = withCell(children[slot], index, cell);
  const gained = children[slot].free - grid.children[slot].free;
  return { free: grid.free + gained, shift: grid.shift, children };
}

/** The index of the free cell that has `rank` free cells before it. */
export function findFreeCell(grid: Grid, rank: number): number {
  let toSkip = rank;
  if ('cells' in grid) {
    return grid.cells.findIndex((cell) => cell === Ground.Free && toSkip-- === 0);
  }
  let slot = 0;
  while (toSkip >= grid.children[slot].free) toSkip -= grid.children[slot++].free;
  return (slot << grid.shift) + findFreeCell(grid.children[slot], toSkip);
}
