import { checkFunction, checkNumber, checkObject } from '@private/checks';
import { createRng, openStream, type Seed } from '@retro/rng';
import { DEFAULT_WALL_CHANCE, WALL } from '../constants.ts';
import { backtracker } from '../generate/algorithms/backtracker.ts';
import { braidDeadEnds } from '../generate/braid.ts';
import { carveJoined } from '../generate/carve-joined.ts';
import type { MazeAlgorithm } from '../generate/draft.ts';
import { type Carving, copyTileDoors, linkedDraft, squareDraft } from './drafts.ts';
import { checkEnds, chooseEnds, type LayoutEnds } from './ends.ts';
import { type Layout, type LayoutMaze, layoutData, type MazeData } from './layout.ts';
import { surfaceLinks, weaveCrossings } from './weave.ts';

/** The options of {@link carveLayout}. */
export interface CarveOptions {
  /** The same layout, seed and options give the same maze, in every release. Default 0. */
  readonly seed?: Seed;
  /** One of `MAZE_ALGORITHMS`, or your own. Default `backtracker`. */
  readonly algorithm?: MazeAlgorithm;
  /** The chance that `threeRules` closes a door; the other algorithms ignore it. Default 0.3. */
  readonly wallChance?: number;
  /** The chance of opening each dead end, which makes loops. Default 0. */
  readonly braid?: number;
  /** As in `placeEnds`. Default `'top-centre'` for a polar layout, and otherwise `'corners'`. */
  readonly ends?: LayoutEnds;
}

function runAlgorithm(carving: Carving, algorithm: MazeAlgorithm): void {
  const { layout, data } = carving;
  const { plan } = data;
  const onTiles = plan.kind === 'square' && layout.floors === 1;
  const draft = onTiles
    ? squareDraft(carving, plan.columns, plan.rows)
    : linkedDraft(carving, data.weave ? surfaceLinks(data) : data.links);
  carveJoined(draft, algorithm);
  if (onTiles) copyTileDoors(carving, draft);
}

/**
 * Makes a maze on a layout, with the same algorithms as `generateMaze`. Rooms that the algorithm
 * leaves apart are then joined, so the maze can always be solved.
 *
 * @group Carve, solve and draw
 * @throws RangeError or TypeError for a bad option, and for an algorithm that needs rows of squares.
 * @example
 * ```ts
 * import { wilson } from '@retro/kafka-maze';
 * import { carveLayout, hexLayout } from '@retro/kafka-maze/layouts';
 *
 * const layout = hexLayout({ columns: 20, rows: 15 });
 * const { start, exit } = carveLayout(layout, { seed: 1, algorithm: wilson, ends: 'longest' });
 * ```
 */
export function carveLayout(layout: Layout, options: CarveOptions = {}): LayoutMaze {
  const data = layoutData(layout);
  const {
    seed = 0,
    algorithm = backtracker,
    wallChance = DEFAULT_WALL_CHANCE,
    braid = 0,
    ends = layout.kind === 'polar' ? 'top-centre' : 'corners',
  } = checkObject('options', options);
  checkFunction('algorithm', algorithm);
  checkNumber('wallChance', wallChance, 0, 1);
  checkNumber('braid', braid, 0, 1);
  checkEnds(ends, layout, data);
  const stream = openStream(createRng(seed, 'kafka-maze'));
  const walls = new Uint8Array(data.doorCount).fill(WALL);
  const carving: Carving = { layout, data, walls, stream, wallChance };

  runAlgorithm(carving, algorithm);
  const usable = data.weave ? weaveCrossings(carving) : data.links;
  if (braid) braidDeadEnds(linkedDraft(carving, usable), braid);

  const internal: MazeData = { ...data, walls };
  const { kind, rooms, floors } = layout;
  return { kind, rooms, floors, ...chooseEnds(ends, internal), internal };
}
